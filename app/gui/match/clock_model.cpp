#include "app/gui/match/clock_model.h"

#include "app/gui/common/wording.h"
#include "net/core/guest/changes.h"

namespace conquer::gui {

void ClockModel::show(const net::Update& update) {
    const std::optional<MoveClock> clock = net::clockToShow(update);
    const int seconds = clock ? net::wholeSecondsIn(update.leftOn(*clock)) : 0;
    if (clock != _clock || seconds != _seconds) {
        _clock = clock;
        _seconds = seconds;
        _sentence = clock ? shownText(net::describeClock(update, *clock)) : QString();
        emit changed();
    }
    const std::optional<Tick> bell = update.state ? update.lobby.bell : std::nullopt;
    const int untilBell =
        bell ? (std::max(0, *bell - update.hostTick()) + ticksPerSecond - 1) / ticksPerSecond : -1;
    if (std::exchange(_untilBell, untilBell) != untilBell) {
        emit untilBellChanged();
    }
}

} // namespace conquer::gui
