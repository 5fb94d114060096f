// A guest that remembers all that it was told.
#pragma once

#include "net/core/guest/guest.h"
#include "net/core/link/local_link.h"
#include "net/core/room/room.h"
#include "tests/support/air.h"
#include "tests/support/executor.h"
#include "tests/support/setup.h"
#include "tests/support/treasure.h"
#include "tests/support/wait.h"

namespace conquer::test {

inline net::RoomPlan planOf(const Game& game, int people, std::string_view settings = "",
                            const std::vector<Level>& bots = {}) {
    const std::string atOnce = game.info().realTime ? "countdown=0 " : "";
    net::RoomPlan plan =
        *net::planRoom(game, people, bots, settingsOf(atOnce + std::string(settings)));
    plan.seed = 1;
    return plan;
}

/// While one exists, visitors wait in virtual time.
struct FastForward : net::VirtualTime {
    static inline FastForward* current = nullptr;
    FastForward() { current = this; }
    FastForward(const FastForward&) = delete;
    ~FastForward() { current = nullptr; }
};

/// For a test with real sockets. While one exists, visitors wait for the sockets, but no time
/// passes unless the test passes it, so no timeout can run out however slow the machine is.
struct StoppedTime : net::VirtualTime {
    static inline StoppedTime* current = nullptr;
    StoppedTime() { current = this; }
    StoppedTime(const StoppedTime&) = delete;
    ~StoppedTime() { current = nullptr; }
};

[[nodiscard]] inline bool until(const std::function<bool()>& condition) {
    if (StoppedTime::current) {
        return eventually([&] { return StoppedTime::current->passUntil(condition, {}); });
    }
    return FastForward::current ? FastForward::current->passUntil(condition)
                                : eventually(condition);
}

struct TestRoom : net::Room {
    explicit TestRoom(net::RoomPlan plan, net::Reach reach = net::Reach::Open)
        : Room(treasure::catalogWithTreasure(), inlineExecutor(), {std::move(plan), reach}) {}
};

inline std::unique_ptr<net::Link> linkTo(net::Room& room) {
    net::LinkPair link = net::makeLocalLink();
    room.admit(std::move(link.host));
    return std::move(link.guest);
}

struct Visitor {
    net::Guest guest;
    net::Update last;
    std::map<int, net::Answer> answers;
    int repeatedAnswers = 0;
    std::vector<Entry> entries;
    Words reactions;
    std::string ending;
    std::string topic;
    int drifts = 0;
    int lastId = 0;

    Visitor(net::Guest::Dial dial, const net::JoinRequest& joinRequest,
            const Catalog& catalog = treasure::catalogWithTreasure())
        : guest(catalog, std::move(dial), joinRequest, {"Kit"}) {
        QObject::connect(&guest, &net::Guest::updated, &guest, [this](const net::Update& update) {
            last = update;
            for (const net::Answer& answer : update.answers) {
                repeatedAnswers += answers.emplace(answer.id, answer).second ? 0 : 1;
            }
            for (const net::AppliedEvent& applied : update.events) {
                entries.push_back(applied.entry);
            }
            for (const net::Reaction& reaction : update.reactions) {
                reactions.push_back(reaction.name + " " + reaction.word);
            }
        });
        QObject::connect(&guest, &net::Guest::ended, &guest, [this](const net::Goodbye& goodbye) {
            ending = spell(goodbye.reason);
            topic = goodbye.topic;
        });
        QObject::connect(&guest, &net::Guest::drifted, &guest, [this] { ++drifts; });
    }

    Visitor(net::Room& room, const net::JoinRequest& joinRequest)
        : Visitor([&room] { return linkTo(room); }, joinRequest) {}
    Visitor(Air& air, const net::JoinRequest& joinRequest)
        : Visitor([&air] { return air.dial(); }, joinRequest) {}

    bool reaches(net::Phase phase) const {
        return until([&] { return last.game && last.lobby.phase == phase; });
    }

    std::string awaitEnding() const {
        return until([&] { return !ending.empty(); }) ? ending : "no ending";
    }

    /// Does not wait for the answer.
    void post(const net::Command& command, std::optional<Seat> seat = {}) {
        guest.ask(
            {seat.value_or(last.lobby.seats.empty() ? 0 : last.lobby.seats.front()), ++lastId},
            command);
    }

    /// Gives the refusal, or nothing.
    std::string ask(const net::Command& command, std::optional<Seat> seat = {}) {
        post(command, seat);
        if (!until([&] { return answers.contains(lastId) || !ending.empty(); }) ||
            !ending.empty()) {
            return "no answer";
        }
        return answers[lastId].refusal ? spell(*answers[lastId].refusal) : "";
    }

    std::string type(std::string_view line, std::optional<Seat> seat = {}) {
        return ask(last.commandFor(actionOf(*last.game, line)), seat);
    }

    Words names() const {
        Words names;
        for (const net::Attendee& attendee : last.lobby.attendees) {
            names.push_back(attendee.name);
        }
        return names;
    }

    const Table& table() const { return last.game->table(*last.state); }
    std::string digest() const { return last.game->publicDigest(*last.state); }
    const treasure::Runner& runner(Seat seat) const {
        return last.state->as<treasure::State>().runners.at(seat);
    }
};

} // namespace conquer::test
