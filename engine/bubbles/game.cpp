#include "engine/bubbles/game.h"

#include "engine/bubbles/bot.h"
#include "engine/bubbles/text.h"
#include "engine/core/game_of.h"

namespace conquer::bubbles {

const Game& game() {
    static const GameOf<State, Action, Event> bubbles({
        .info = {.id = "bubbles",
                 .title = "Bubbles",
                 .rulesVersion = rulesVersion,
                 .minSeats = 1,
                 .maxSeats = maxPlayers,
                 .realTime = true,
                 .settings = settings(),
                 .usage = {{"shoot DEGREES", "from -80 (left) to 80 (right); 0 is straight up"},
                           {"swap", "exchange the loaded and the next bubble"}},
                 .collection = &levels()},
        .start = start,
        .decide = [](const State& state, Seat seat, const Action& action,
                     Random& /*random*/) { return rule(state, seat, action); },
        .due = due,
        .nextDue = nextDue,
        .apply = applyEvent,
        .isMoving = isMoving,
        .step = step,
        .scores = scores,
        .patience = patience,
        .mover = seatOf<Fired>,
        .feat = feat,
        .delivery = [](const Action& /*action*/) { return Delivery::Stamped; },
        .predict = rule,
        .think = think,
        .hint = hint,
        .parse = parse,
        .spell = spellAction,
        .report = report,
        .draw = draw,
        .narrate = narrate,
    });
    return bubbles;
}

} // namespace conquer::bubbles
