// Makes a match on one device look like a state of nearby play, without touching a network, so that
// the gallery can show every screen.
#pragma once

#include "app/gui/gallery/sample_directory.h"
#include "app/gui/source/update_source.h"

namespace conquer::gui {

/// With no name, the first seat is "me" and the match stays a local one. The names are:
///   on one device        shared, countdown, paused
///   on the way           nearby, rejoin, connecting, failed, code, full, quick, asking
///   in a lobby           gathering, lobby, guest, spectator, removed, asked
///   in or after a match  remote, watching, latecomer, reconnecting, waiting, away, rematch,
///                        abandoned, timed, late, askedInMatch, void
///   with a server        server, servers, queue, serverRoom, serverFull, serverInvite, otherKey
///   with Bluetooth       adapterOff, cannotHost, lagging
///   in a party           "party STAGE PEOPLE", with a word of net::Stage, and then any of guest,
///                        screen, countdown, paused, standIn and teams
class Pose {
public:
    explicit Pose(QString name = {}) : _name(std::move(name)) {}

    bool hasBluetoothOn() const;
    /// Has the source signal one of its session's updates, as it would be in this pose.
    void show(net::Update update, UpdateSource& source) const;
    /// Once the scene's match is there, adds all that updates do not carry, such as a failure.
    void finish(const net::Update& update, UpdateSource& source, SampleDirectory& directory) const;
    /// Gives each table of a big screen its own people, and one of the match's moments, latest
    /// first.
    void showTables(const QList<net::Update>& moments, UpdateSource& source) const;

private:
    bool isAmong(std::initializer_list<QStringView> names) const;
    net::Update dressed(net::Update update) const;
    void gather(net::Lobby& lobby) const;
    void dressForParty(net::Update& update) const;
    void seatMeFirst(net::Lobby& lobby) const;
    void finishOnServer(const net::Lobby& lobby, UpdateSource& source,
                        SampleDirectory& directory) const;
    std::optional<client::Failure> failure() const;

    QString _name;
};

} // namespace conquer::gui
