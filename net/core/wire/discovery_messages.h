// The datagrams of discovery: a query for rooms, and a room's advert. Neither is secret or signed.
#pragma once

#include "net/core/wire/advert.h"

#include <QByteArray>

namespace conquer::net {

/// A query is padded to this, so that no reply is larger than the query that caused it.
constexpr qsizetype queryBytes = 400;

struct Query {
    static constexpr Word kind{1, "query"};
    std::string padding;

    static void fields(auto& self, auto& field) { field(1, "padding", self.padding); }
};

using DiscoveryMessage = std::variant<Query, Advert>;

QByteArray writeQuery();
QByteArray writeAdvert(const Advert& advert);
/// Gives nothing for a datagram that is not ours, is damaged, or is of a newer kind.
std::optional<DiscoveryMessage> readDiscoveryMessage(const QByteArray& datagram);

} // namespace conquer::net
