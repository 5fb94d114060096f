#include "tests/support/brittle.h"

#include "engine/core/game_of.h"

namespace conquer::brittle {

struct State {
    Table table;
    bool isLit = false;
    void check() const {}
    static void fields(auto& self, auto& field) {
        field(1, "table", self.table);
        field(2, "isLit", self.isLit);
    }
};
struct Began {
    static constexpr Word kind{10, "began"};
    Words names;
    static void fields(auto& self, auto& field) { field(1, "names", self.names); }
};
using Event = EventOf<Began, Lit>;
using Events = std::vector<Event>;

const Game& game() {
    static const GameOf<State, Action, Event> brittle({
        .info = {.id = "brittle", .title = "Brittle", .maxSeats = 2},
        .start = [](const Setup& setup,
                    Random&) { return Event{Began{Words(setup.entrants.size(), "Kit")}}; },
        .decide = [](const State&, Seat, const Action& action, Random&) -> Result<Events> {
            if (std::holds_alternative<Snap>(action)) {
                throw std::logic_error("snapped");
            }
            return Events{Lit{}};
        },
        .due =
            [](const State& state, Random&) {
                if (state.isLit && state.table.tick >= 10 * ticksPerSecond) {
                    throw std::out_of_range("burnt down");
                }
                return Events{};
            },
        .nextDue =
            [](const State& state) {
                return state.isLit ? std::optional(10 * ticksPerSecond) : std::nullopt;
            },
        .apply =
            [](State& state, const Event& event) {
                state.isLit = std::holds_alternative<Lit>(event);
                if (const auto* began = std::get_if<Began>(&event)) {
                    state.table.players.resize(began->names.size());
                }
            },
        .scores = [](const State& state) { return std::vector<int>(state.table.players.size()); },
        .think = [](const State&, Seat, Level, Random&) -> PlanOf<Action> {
            throw std::logic_error("lost in thought");
        },
        .hint = [](const State&, Seat, Random&) -> std::optional<Action> {
            throw std::logic_error("no idea");
        },
    });
    return brittle;
}

} // namespace conquer::brittle
