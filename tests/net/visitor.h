// A guest that remembers all that it was told.
#pragma once

#include "net/link/local_link.h"
#include "net/room/guest.h"
#include "net/room/room.h"
#include "tests/support/setup.h"
#include "tests/support/treasure.h"
#include "tests/support/wait.h"

namespace conquer::test {

inline net::RoomPlan planOf(const Game& game, int people, std::string_view settings = "",
                            const std::vector<Level>& bots = {}) {
    net::RoomPlan plan =
        *net::planRoom(game, people, bots, settingsOf("countdown=0 " + std::string(settings)));
    plan.seed = 1;
    return plan;
}

inline std::unique_ptr<net::Link> linkTo(net::Room& room) {
    net::LinkPair link = net::makeLocalLink();
    room.admit(std::move(link.host));
    return std::move(link.guest);
}

struct Visitor {
    net::Guest guest;
    net::Update last;
    std::map<int, net::Answer> answers;
    std::string ending;
    int drifts = 0;
    int lastId = 0;

    Visitor(std::unique_ptr<net::Link> link, const net::Party& party)
        : guest(treasure::catalogWithTreasure(), std::move(link), party, "Kit") {
        QObject::connect(&guest, &net::Guest::updated, &guest, [this](const net::Update& update) {
            last = update;
            for (const net::Answer& answer : update.answers) {
                answers[answer.id] = answer;
            }
        });
        QObject::connect(&guest, &net::Guest::ended, &guest,
                         [this](const Reason& why) { ending = spell(why); });
        QObject::connect(&guest, &net::Guest::drifted, &guest, [this] { ++drifts; });
    }

    Visitor(net::Room& room, const net::Party& party) : Visitor(linkTo(room), party) {}

    bool reaches(net::Phase phase) const {
        return eventually([&] { return last.game && last.lobby.phase == phase; });
    }

    /// Gives the refusal, or nothing.
    std::string ask(const net::Wish& wish, std::optional<Seat> seat = {}) {
        guest.ask(
            {seat.value_or(last.lobby.seats.empty() ? 0 : last.lobby.seats.front()), ++lastId},
            wish);
        if (!eventually([&] { return answers.contains(lastId) || !ending.empty(); }) ||
            !ending.empty()) {
            return "no answer";
        }
        return answers[lastId].refusal ? spell(*answers[lastId].refusal) : "";
    }

    std::string type(std::string_view line, std::optional<Seat> seat = {}) {
        return ask(last.wishFor(actionOf(*last.game, line)), seat);
    }

    const Table& table() const { return last.game->table(*last.state); }
    std::string digest() const { return last.game->publicDigest(*last.state); }
    const treasure::Runner& runner(Seat seat) const {
        return last.state->as<treasure::State>().runners.at(seat);
    }
};

} // namespace conquer::test
