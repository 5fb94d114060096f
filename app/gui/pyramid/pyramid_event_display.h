// How each event of Pyramid is shown: how long its animation lasts, and its line in the log.
#pragma once

#include "engine/pyramid/events.h"

#include <QString>

namespace conquer::gui {

/// -1 for an event that is about nobody.
Seat seatOfEvent(const pyramid::Event& event);

/// Whether it is a player's move itself, and not something that follows from one.
bool isChoice(const pyramid::Event& event);

/// In beats. Events that happen at once, such as the wounds of one strike, have none between them.
/// `next` may be null, and `me` -1.
double beatsFor(const pyramid::Event& event, const pyramid::Event* next, Seat me);

/// Empty if it is not worth a line. `me` is spoken to as "you".
QString logLineFor(const pyramid::State& before, const pyramid::Event& event, Seat me);

} // namespace conquer::gui
