// A RoomDirectory that holds whatever it is given, and touches no network and no file.
#pragma once

#include "app/gui/source/room_directory.h"

namespace conquer::gui {

class SampleDirectory final : public RoomDirectory {
public:
    struct Contents {
        QList<net::FoundRoom> rooms = {};
        /// Those that are not announced are the player's own.
        QList<net::FoundServer> servers = {};
        std::optional<net::Ticket> ticket = std::nullopt;
    };

    void show(const Contents& contents);

    void setLooking(bool isLooking) override;
    QList<store::KnownServer> ownServers() const override;
    /// Every server answers at once, and with a key that is not the remembered one.
    std::unique_ptr<QObject> probeServer(const net::Address& address, const Probed& done) override;
    Result<net::Address> withKey(const net::Address& address) const override;
    std::optional<net::Ticket> abandonedTicket() const override { return _contents.ticket; }
    void discardTicket(const net::Ticket& /*ticket*/) override { _contents.ticket.reset(); }

private:
    void announce();

    Contents _contents;
};

} // namespace conquer::gui
