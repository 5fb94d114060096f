// What it takes to get back into a room after the app has been killed.
#pragma once

#include "net/core/link/address.h"

#include <QCryptographicHash>

namespace conquer::net {

struct Ticket {
    /// With the host's key, so that the token goes to nobody else.
    Address address;
    std::string token;
    /// For the offer to rejoin.
    std::string game;
    std::string host;
    std::string name;
    /// Where to ask if the host is gone.
    std::optional<Address> heir = std::nullopt;
    /// The room was this device's own, and is on its shelf.
    bool hosts = false;

    bool operator==(const Ticket&) const = default;
};

/// What the files of a ticket and of its room are called.
inline std::string fileNameFor(const std::string& token) {
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(token), QCryptographicHash::Sha256);
    return hash.left(8).toHex().toStdString();
}

} // namespace conquer::net
