#include "net/server/server_monitor.h"

#include <QJsonArray>

namespace conquer::net {
namespace {

QString text(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

/// The details are left out, since they may quote whatever a guest sent, such as a deck.
QString gist(const Reason& reason) {
    Reason bare{reason.text, Words(reason.details.size(), "…")};
    return text(spell(bare));
}

const char* wordFor(Fault fault) {
    switch (fault) {
    case Fault::Lost:
        return "closed before its hello";
    case Fault::Silent:
        return "too slow";
    case Fault::Crowded:
        return "too many connections";
    case Fault::HostIsOlder:
    case Fault::HostIsNewer:
        return "another version";
    default:
        return "unreadable";
    }
}

} // namespace

ServerMonitor::ServerMonitor(const Server& server) : _server(server) {
    connect(&server, &Server::shed, this, &ServerMonitor::noteShed);
    connect(&server, &Server::refused, this, &ServerMonitor::noteRefusal);
    connect(&server, &Server::faulted, this,
            [this](const QString& what) { noteFault({{"what", what}}); });
    connect(&server, &Server::startedDraining, this, [this](Duration deadline) {
        emit noted(QStringLiteral("draining"),
                   {{"matches", figures().matches}, {"seconds", wholeSecondsIn(deadline)}});
    });
    connect(&server.registry(), &RoomRegistry::opened, this, &ServerMonitor::listenTo);
    connect(&server.registry(), &RoomRegistry::closed, this, &ServerMonitor::noteClosing);
    connect(&server.listing(), &ListingPublisher::readerCame, this,
            [this](qint64 id, const QString& origin) {
                const qint64 number = _readerNumbers[id] = ++_totals.arrivals;
                emit noted(QStringLiteral("connected"),
                           {{"guest", number}, {"from", origin}, {"as", "browser"}});
            });
    connect(&server.listing(), &ListingPublisher::readerLeft, this,
            [this](qint64 id, const Reason& why) { noteLeaving(_readerNumbers.take(id), why); });
}

void ServerMonitor::listenTo(const RoomRegistry::Entry& entry) {
    // The entry lasts until the room closes, and these connections end then.
    const RoomEvents* const events = &entry.room->events();
    const qint64 room = entry.number;
    // Only a room from before a restart has guests as it opens.
    if (const RoomState& state = entry.room->state(); !state.guests.empty()) {
        QJsonArray guests;
        for (const GuestRecord& guest : state.guests) {
            guests.append(_guestNumbers[QByteArray::fromStdString(guest.token)] =
                              ++_totals.arrivals);
        }
        emit noted(QStringLiteral("reopened"),
                   {{"room", room}, {"roomName", text(entry.name())}, {"guests", guests}});
    }
    connect(events, &RoomEvents::welcomed, this,
            [this, &entry](const GuestRecord& guest, const QString& origin, bool isBack) {
                noteWelcome(entry, guest, origin, isBack);
            });
    connect(events, &RoomEvents::dismissed, this,
            [this](const GuestRecord& guest, const Reason& why) {
                noteLeaving(_guestNumbers.take(QByteArray::fromStdString(guest.token)), why);
            });
    connect(events, &RoomEvents::refused, this, &ServerMonitor::noteRefusal);
    connect(events, &RoomEvents::requested, this, [this] { ++_totals.requests; });
    connect(events, &RoomEvents::matchStarted, this,
            [this, &entry](int round, const GameInfo& game, const Table& table) {
                noteStart(entry, round, game, table);
            });
    connect(events, &RoomEvents::matchEnded, this,
            [this, room](int round, const Table& table, const std::vector<int>& scores) {
                noteEnd(room, round, &table, scores);
            });
    connect(events, &RoomEvents::matchFailed, this, [this, room](int round, const QString& what) {
        noteFault({{"room", room}, {"what", what}});
        noteEnd(room, round, nullptr);
    });
    connect(events, &RoomEvents::faulted, this,
            [this, room](const QString& what) { noteFault({{"room", room}, {"what", what}}); });
}

void ServerMonitor::noteWelcome(const RoomRegistry::Entry& entry, const GuestRecord& guest,
                                const QString& origin, bool isBack) {
    qint64& number = _guestNumbers[QByteArray::fromStdString(guest.token)];
    if (isBack) {
        emit noted(QStringLiteral("reconnected"),
                   {{"guest", number}, {"from", origin}, {"room", entry.number}});
        return;
    }
    number = ++_totals.arrivals;
    QJsonObject facts{{"guest", number},
                      {"from", origin},
                      {"as", guest.watches ? "spectator" : "player"},
                      {"name", text(guest.names.front())}};
    if (entry.isWaiting) {
        facts["queue"] = text(entry.room->game().info().id);
    } else {
        facts["room"] = entry.number;
        facts["roomName"] = text(entry.name());
    }
    emit noted(QStringLiteral("connected"), facts);
}

void ServerMonitor::noteStart(const RoomRegistry::Entry& entry, int round, const GameInfo& game,
                              const Table& table) {
    QJsonArray players;
    for (const Player& player : table.players) {
        players.append(text(player.name));
    }
    QJsonArray guests;
    for (const GuestRecord& guest : entry.room->state().guests) {
        guests.append(_guestNumbers.value(QByteArray::fromStdString(guest.token)));
    }
    const qint64 number = _matchNumbers[{entry.number, round}] = ++_totals.matchesStarted;
    emit noted(QStringLiteral("started"), {{"match", number},
                                           {"room", entry.number},
                                           {"game", text(game.id)},
                                           {"players", players},
                                           {"guests", guests}});
}

void ServerMonitor::noteClosing(const RoomRegistry::Entry& entry) {
    entry.room->events().disconnect(this);
    const auto firstUnfinished = [&] { return _matchNumbers.lower_bound({entry.number, 0}); };
    for (auto match = firstUnfinished();
         match != _matchNumbers.end() && match->first.first == entry.number;
         match = firstUnfinished()) {
        noteEnd(entry.number, match->first.second, nullptr);
    }
}

void ServerMonitor::noteFault(const QJsonObject& facts) {
    ++_totals.faults;
    emit noted(QStringLiteral("fault"), facts);
}

void ServerMonitor::noteEnd(qint64 room, int round, const Table* table,
                            const std::vector<int>& scores) {
    const auto ended = _matchNumbers.extract({room, round});
    if (ended.empty()) {
        return;
    }
    QJsonObject facts{{"match", ended.mapped()}, {"room", room}, {"finished", table != nullptr}};
    if (table) {
        ++_totals.matchesFinished;
        QJsonArray listed;
        std::ranges::copy(scores, std::back_inserter(listed));
        facts["winner"] = table->ending->winner ? QJsonValue(*table->ending->winner) : QJsonValue();
        facts["scores"] = listed;
        facts["seconds"] = table->tick / ticksPerSecond;
    }
    emit noted(QStringLiteral("over"), facts);
}

void ServerMonitor::noteRefusal(const QString& origin, const Goodbye& goodbye) {
    ++_totals.refusals;
    _totals.refusalsWhenFull += goodbye.topic == Goodbye::serverFull ? 1 : 0;
    emit noted(QStringLiteral("refused"), {{"from", origin}, {"reason", gist(goodbye.reason)}});
}

void ServerMonitor::noteShed(const QString& origin, Fault fault) {
    ++_totals.shed;
    emit noted(QStringLiteral("shed"), {{"from", origin}, {"reason", wordFor(fault)}});
}

void ServerMonitor::noteLeaving(qint64 guest, const Reason& why) {
    QJsonObject facts{{"guest", guest}};
    if (!why.text.empty()) {
        facts["reason"] = gist(why);
    }
    emit noted(QStringLiteral("left"), facts);
}

ServerFigures ServerMonitor::figures() const {
    ServerFigures figures = _totals;
    figures.rooms = _server.registry().rooms();
    figures.matches = static_cast<int>(_matchNumbers.size());
    figures.guests = _server.registry().guests();
    figures.listingReaders = _server.listing().readers();
    figures.links = _server.links();
    for (const Game* game : _server.catalog()) {
        figures.queued[game->info().id] = _server.queue().waitingFor(*game);
    }
    return figures;
}

} // namespace conquer::net
