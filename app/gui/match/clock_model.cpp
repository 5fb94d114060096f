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
}

} // namespace conquer::gui
