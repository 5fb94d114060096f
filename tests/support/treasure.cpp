#include "tests/support/treasure.h"

#include "engine/catalog.h"
#include "engine/core/game_of.h"

#include <algorithm>

namespace conquer::treasure {
namespace {

constexpr int length = 200;
constexpr int reach = 8;
constexpr int goal = 3;

struct Run {
    static constexpr Word kind{1, "run"};
    int number = 0;
    static void fields(auto& self, auto& field) { field(1, "number", self.number, {.min = -9}); }
};
struct Dig : Run {
    static constexpr Word kind{2, "dig"};
};
/// The others see that a player points, but not where.
struct Point : Run {
    static constexpr Word kind{3, "point"};
};
using Action = std::variant<Run, Dig, Point>;

struct Began {
    static constexpr Word kind{10, "began"};
    std::vector<Player> players;
    std::vector<int> charms;
    static void fields(auto& self, auto& field) {
        field(1, "players", self.players);
        field(2, "charms", self.charms);
    }
};
struct Turned {
    static constexpr Word kind{11, "turned"};
    Seat seat = 0;
    std::optional<int> number;
    static void fields(auto& self, auto& field) {
        field(1, "seat", self.seat, seatLimits);
        field(2, "number", self.number, {.min = -1});
    }
};
struct Buried : Turned {
    static constexpr Word kind{12, "buried"};
};
struct Found : Turned {
    static constexpr Word kind{13, "found"};
};
using Event = EventOf<Began, Turned, Buried, Found>;
using Events = std::vector<Event>;

Event start(const Setup& setup, Random& /*random*/) {
    Began began{setup.players(), {}};
    for (const Entrant& entrant : setup.entrants) {
        began.charms.push_back(numberIn(entrant.settings, "charm"));
    }
    return began;
}

Result<Events> predict(const State& state, Seat seat, const Action& action) {
    const Runner& runner = state.runners[seat];
    if (const auto* run = std::get_if<Run>(&action)) {
        if (std::abs(run->number) > 1) {
            return because("Nobody runs that fast.");
        }
        return Events{Turned{seat, run->number}};
    }
    if (std::holds_alternative<Point>(action)) {
        return Events{};
    }
    if (!runner.spot || std::abs(*runner.spot - runner.x) > reach) {
        return because("Nothing is buried here.");
    }
    return Events{Found{{seat, runner.found + 1}}};
}

Events due(const State& state, Random& random) {
    bool anyoneIsLeft = false;
    for (Seat seat = 0; seat < state.table.seats(); ++seat) {
        if (state.runners[seat].found >= goal) {
            return {Ended{seat, because("All is found.")}};
        }
        if (state.table.isPlaying(seat) && !state.runners[seat].spot) {
            return {Buried{{seat, random.below(length)}}};
        }
        anyoneIsLeft = anyoneIsLeft || state.table.isPlaying(seat);
    }
    return anyoneIsLeft ? Events{} : Events{*forfeit(state.table)};
}

void applyEvent(State& state, const Event& event) {
    const auto runner = [&](Seat seat) -> Runner& {
        require(seat < std::ssize(state.runners), "no such seat");
        return state.runners[seat];
    };
    std::visit(
        Overloaded{
            [&](const Began& began) {
                state.table.players = began.players;
                for (const int charm : began.charms) {
                    state.runners.emplace_back().charm = charm;
                }
            },
            [&](const Joined& joined) {
                state.runners.resize(state.table.seats());
                runner(joined.seat) = {};
            },
            [&](const Left& left) { runner(left.seat).heading = 0; },
            [&](const Turned& turned) { runner(turned.seat).heading = turned.number.value_or(0); },
            [&](const Buried& buried) { runner(buried.seat).spot = buried.number; },
            [&](const Found& found) {
                runner(found.seat).found = found.number.value_or(0);
                runner(found.seat).spot.reset();
            },
            [](const Ended&) {},
        },
        event);
}

void view(State& state, Viewer viewer) {
    for (Seat seat = 0; seat < state.table.seats(); ++seat) {
        if (!viewer[seat]) {
            state.runners[seat].spot.reset();
            state.runners[seat].charm = 0;
        }
    }
}

void filter(const State& /*before*/, Event& event, Viewer viewer) {
    if (auto* buried = std::get_if<Buried>(&event); buried && !viewer[buried->seat]) {
        buried->number.reset();
    } else if (auto* began = std::get_if<Began>(&event)) {
        for (std::size_t seat = 0; seat < began->charms.size(); ++seat) {
            began->charms[seat] *= viewer[seat] ? 1 : 0;
        }
    }
}

PlanOf<Action> think(const State& state, Seat seat, Level level, Random& /*random*/) {
    const Runner& runner = state.runners[seat];
    const int distance = runner.spot.value_or(runner.x) - runner.x;
    return {{{0, Run{distance < 0 ? -1 : 1}}, {std::abs(distance), Run{0}}, {0, Dig{}}},
            30 - (10 * static_cast<int>(level))};
}

Result<Action> parse(const Words& words) {
    const int number = words.size() > 1 ? parseNumber(words[1]).value_or(0) : 0;
    for (const Action& action : {Action(Run{number}), Action(Dig{}), Action(Point{{number}})}) {
        if (kindOf(toValue(action)).name == words.front()) {
            return action;
        }
    }
    return because("That is not a move.");
}

std::string spellAction(const Action& action) {
    return std::visit(
        []<class Held>(const Held& held) {
            return std::string(Held::kind.name) + " " + std::to_string(held.number);
        },
        action);
}

Drawing draw(const State& state, Viewer /*viewer*/) {
    Drawing drawing;
    for (const Runner& runner : state.runners) {
        drawing.push_back({{"at " + std::to_string(runner.x) + ", treasure at " +
                            (runner.spot ? std::to_string(*runner.spot) : "?")}});
    }
    return drawing;
}

std::vector<int> scores(const State& state) {
    std::vector<int> found;
    for (const Runner& runner : state.runners) {
        found.push_back(runner.found);
    }
    return found;
}

} // namespace

const Game& game() {
    static const GameOf<State, Action, Event> treasure({
        .info = {.id = "treasure",
                 .title = "Treasure",
                 .maxSeats = 3,
                 .realTime = true,
                 .allowsUndo = true,
                 .allowsLateJoin = true,
                 .settings =
                     {{.key = "charm", .fallback = "7", .meaning = "", .max = 99, .perSeat = true}},
                 .usage = {{"run D", ""}, {"dig", ""}}},
        .start = start,
        .decide = [](const State& state, Seat seat, const Action& action,
                     Random&) { return predict(state, seat, action); },
        .due = due,
        .view = view,
        .filter = filter,
        .filterGesture = [](const State&, Seat, Action& gesture, Viewer) { gesture = Point{}; },
        .secretsOf = [](State& state, Seat seat) { view(state, viewerOf({seat})); },
        .redeal =
            [](State& state, Seat seat, const State* own, Random&) {
                state.runners[seat].spot = own ? own->runners[seat].spot : 0;
                state.runners[seat].charm = own ? own->runners[seat].charm : 0;
            },
        .apply = applyEvent,
        .isMoving =
            [](const State& state) {
                return std::any_of(state.runners.begin(), state.runners.end(),
                                   [](const Runner& runner) { return runner.heading != 0; });
            },
        .step =
            [](State& state) {
                for (Runner& runner : state.runners) {
                    runner.x = std::clamp(runner.x + runner.heading, 0, length);
                }
            },
        .scores = scores,
        .delivery =
            [](const Action& action) {
                return std::array{Delivery::Stamped, Delivery::OnArrival,
                                  Delivery::Gesture}[action.index()];
            },
        .predict = predict,
        .think = think,
        .parse = parse,
        .spell = spellAction,
        .report = [](const State& state) { return Record{{1, "runners", toValue(state.runners)}}; },
        .draw = draw,
    });
    return treasure;
}

const Catalog& catalogWithTreasure() {
    static const Catalog games = [] {
        Catalog all = catalog();
        all.push_back(&game());
        return all;
    }();
    return games;
}

} // namespace conquer::treasure
