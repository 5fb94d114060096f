// Whole sessions in one room, on one thread and in virtual time, whose devices can be killed,
// started again, put to sleep and cut off.
#pragma once

#include "engine/catalog.h"
#include "engine/core/bot.h"
#include "executor/inline_executor.h"
#include "net/core/room/saved_room.h"
#include "net/core/session/session.h"
#include "tests/support/memory_transport.h"
#include "tests/support/setup.h"

#include <deque>

namespace conquer::test {

using namespace std::chrono_literals;

struct MemoryShelf : net::RoomShelf {
    void keep(const std::string& name, const QByteArray& bytes) override { rooms[name] = bytes; }
    QByteArray find(const std::string& name) override {
        return rooms.contains(name) ? rooms[name] : QByteArray();
    }
    void discard(const std::string& name) override { rooms.erase(name); }

    std::map<std::string, QByteArray> rooms;
};

struct Venue {
    net::VirtualTime time;
    MemoryNetwork network;
    InlineExecutor executor;
};

/// One person's device, with the last of each thing that its app has said.
class Partygoer {
public:
    Partygoer(Venue& venue, std::string ownName, net::Abilities abilities)
        : name(std::move(ownName)), host("device-" + QString::fromStdString(name).toLower()),
          _venue(venue), _abilities(std::move(abilities)) {
        launch();
    }

    /// Its app does nothing for that long, and what is sent to it waits.
    void freeze(net::Duration time) {
        _venue.time.freezeProcess(MemoryNetwork::processOf(host), time);
    }

    void kill() {
        _venue.network.kill(host);
        shelf = std::make_shared<MemoryShelf>(*shelf);
        session.reset();
        last = {};
    }

    void restart() {
        launch();
        session->rejoin(ticket);
    }

    bool isIn(net::Phase phase) const {
        return last.game && last.lobby.phase == phase && last.reconnecting == 0 && ending.empty();
    }
    bool isPlaying() const { return isIn(net::Phase::Playing) && !last.lobby.paused; }
    const Table& table() const { return last.game->table(*last.state); }
    std::string digest() const { return last.game->publicDigest(*last.state); }

    void ask(const net::Command& command) {
        const Cause cause = session->nextCause(last.lobby.seats.empty() ? 0 : last.lobby.seats[0]);
        _awaited = cause.id;
        net::VirtualTime::runAs(MemoryNetwork::processOf(host));
        session->ask(cause, command);
    }

    const std::string name;
    const QString host;
    std::shared_ptr<MemoryShelf> shelf = std::make_shared<MemoryShelf>();
    std::optional<net::Session> session;
    net::Update last;
    net::Ticket ticket;
    /// As `hosting` or `moved` last gave it.
    QString invite;
    int moves = 0;
    std::string ending;
    /// An easy bot plays its seat.
    bool plays = false;
    std::function<void(const net::Update&)> hears = [](const net::Update& /*update*/) {};

private:
    void launch() {
        using net::Session;
        net::VirtualTime::runAs(MemoryNetwork::processOf(host));
        ending.clear();
        _awaited = 0;
        Session* const app = &session.emplace(
            catalog(), _venue.executor, std::vector{_venue.network.transport(host, _abilities)});
        app->setShelf(shelf);
        QObject::connect(app, &Session::updated, [this](const net::Update& now) {
            last = now;
            _awaited =
                std::ranges::count(now.answers, _awaited, &net::Answer::id) > 0 ? 0 : _awaited;
            hears(now);
        });
        QObject::connect(app, &Session::hosting,
                         [this](const auto& now) { invite = now[0].invite(); });
        QObject::connect(app, &Session::moved, [this](const auto& now) {
            invite = now[0].invite();
            ++moves;
        });
        QObject::connect(app, &Session::ticketIssued, [this](const auto& now) { ticket = now; });
        QObject::connect(app, &Session::ended,
                         [this](const net::Goodbye& goodbye) { ending = spell(goodbye.reason); });
        _pace.emplace([this] { move(); }).ringIn(0ms);
    }

    void move() {
        _pace->ringIn(400ms);
        if (!plays || !session || !isPlaying() || last.lobby.seats.empty() || _awaited != 0) {
            return;
        }
        State state = *last.state;
        last.game->passTime(state, last.hostTick());
        if (std::exchange(_round, last.lobby.round) != last.lobby.round) {
            _bot.emplace(*last.game, last.lobby.seats.front(), Level::Easy,
                         Seed::fromNumber(_round, name.front()), BotRunner());
        }
        _bot->notice();
        if (const std::optional<Action> action = _bot->next(state)) {
            ask(last.commandFor(*action));
        }
    }

    Venue& _venue;
    const net::Abilities _abilities;
    int _awaited = 0;
    int _round = 0;
    std::optional<Bot> _bot;
    std::optional<net::Alarm> _pace;
};

/// Ann hosts, and Ben, Cat and so on have joined her lobby in that order.
struct Gathering : Venue {
    Gathering(std::string_view game, std::string_view settings, int people)
        : Gathering(game, settings, std::vector<net::Abilities>(people, {true})) {}

    Gathering(std::string_view game, std::string_view settings,
              const std::vector<net::Abilities>& devices) {
        network.setDelay(2ms);
        net::RoomPlan plan = *net::planRoom(catalog(), game, 2, {}, settingsOf(settings));
        plan.startsWhenFull = false;
        plan.seed = 1;
        const Words names{"Ann", "Ben", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal"};
        for (const net::Abilities& abilities : devices) {
            Partygoer& one = members.emplace_back(*this, names.at(members.size()), abilities);
            if (members.size() == 1) {
                one.session->host(plan, {{one.name}}, std::nullopt);
            } else {
                one.session->join(*net::parseAddress(members[0].invite),
                                  {.names = {one.name}, .takesTurns = true});
            }
            time.passUntil([&] { return one.last.game != nullptr; });
        }
        time.pass(500ms);
    }

    Partygoer& operator[](int place) { return members.at(place); }

    /// Has the leader start, and lets everyone play for a while.
    [[nodiscard]] bool start(net::Duration playFor = 3s) {
        members[0].ask(net::Start{});
        setPlaying(true);
        const bool hasStarted = within(30s, [this] { return areAll(&Partygoer::isPlaying); });
        time.pass(playFor);
        return hasStarted;
    }

    void setPlaying(bool plays) {
        for (Partygoer& one : members) {
            one.plays = plays;
        }
    }

    /// Of those whose app is running.
    bool areAll(const std::function<bool(const Partygoer&)>& holds) const {
        return std::ranges::all_of(
            members, [&](const Partygoer& one) { return !one.session || holds(one); });
    }

    [[nodiscard]] bool within(net::Duration limit, const std::function<bool()>& condition) {
        return time.passUntil(condition, limit);
    }

    /// Whether everyone is in that one's room, and has been told so.
    bool isHostedBy(const Partygoer& one) const {
        return areAll([&](const Partygoer& other) {
            return other.invite == one.invite && other.last.game && other.last.reconnecting == 0 &&
                   other.ticket.hosts == (&other == &one);
        });
    }

    std::deque<Partygoer> members;
};

} // namespace conquer::test
