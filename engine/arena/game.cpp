#include "engine/arena/game.h"

#include "engine/arena/text.h"
#include "engine/core/game_of.h"

namespace conquer::arena {

const Game& game() {
    static const GameOf<State, Action, Event> arena({
        .info = {.id = "arena",
                 .title = "Arena",
                 .rulesVersion = rulesVersion,
                 .minSeats = 1,
                 .maxSeats = maxSeats,
                 .realTime = true,
                 .allowsLateJoin = true,
                 .settings = settings(),
                 .usage = {{"steer DX DY",
                            "each from -100 to 100, right and down positive; 0 0 stops"},
                           {"boost on|off", "spend money on speed, and burst a bigger circle"}},
                 .botsAreQuick = true,
                 .party = {.fewest = 2,
                           .most = maxSeats,
                           .settings = {{{"target", std::to_string(maxTarget)}}},
                           .fullHeadStart = 4,
                           .describeHeadStart =
                               [](int percent) { return because("%1% more speed", percent); }}},
        .start = start,
        .decide = [](const State& state, Seat seat, const Action& action,
                     Random& /*random*/) { return rule(state, seat, action); },
        .due = due,
        .apply = applyEvent,
        .isMoving = isMoving,
        .step = step,
        .scores = scores,
        .patience = [](const State& /*state*/,
                       Seat /*seat*/) { return std::optional(120 * ticksPerSecond); },
        .mover = seatOf<Took>,
        .feat = feat,
        .highlights =
            [](const State& state) {
                return std::vector{
                    highlightOf(because("Biggest spender"), state.runners, &Runner::spent),
                    highlightOf(because("Speed collector"), state.runners, &Runner::blues),
                    highlightOf(because("Big eater"), state.runners, &Runner::meals),
                    highlightOf(because("Giant burster"), state.runners, &Runner::bursts)};
            },
        .delivery = [](const Action& /*action*/) { return Delivery::Stamped; },
        .moves = moves,
        .predict = rule,
        .think = think,
        .hint = hint,
        .parse = parse,
        .spell = spellAction,
        .report = report,
        .draw = draw,
        .narrate = narrate,
    });
    return arena;
}

} // namespace conquer::arena
