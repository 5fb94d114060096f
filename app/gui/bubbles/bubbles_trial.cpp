#include "app/gui/bubbles/bubbles_trial.h"

#include "app/gui/bubbles/bubbles_level_text.h"
#include "app/gui/common/runtime.h"

#include <chrono>
#include <utility>

namespace conquer::gui {

BubblesTrial::BubblesTrial(QObject* parent) : QObject(parent) {
    _debounce.setSingleShot(true);
    _debounce.setInterval(std::chrono::milliseconds(500));
    connect(&_debounce, &QTimer::timeout, this, &BubblesTrial::start);
}

void BubblesTrial::setLevel(const QString& text) {
    _text = text;
    bubbles::Level level = levelFor(text).value_or(bubbles::Level());
    level.name.clear();
    if (level != _level) {
        _level = std::move(level);
        _verdict = refuseToPlay(_level) ? Unplayable : Trying;
        _debounce.start();
    }
    emit changed();
}

void BubblesTrial::start() {
    // One at a time, so that a slow level cannot fill the pool that the bots think on.
    if (_verdict != Trying || _tried) {
        return;
    }
    _tried = _level;
    runInBackground(
        Runtime::current().executor(), _inbox, [level = _level] { return tryLevel(level, 1); },
        [this](const bubbles::Trial& trial) { finish(trial); });
}

void BubblesTrial::finish(const bubbles::Trial& trial) {
    if (std::exchange(_tried, std::nullopt) == _level) {
        _trial = trial;
        _verdict = _trial.isWon ? Won : Lost;
        emit changed();
    } else if (!_debounce.isActive()) {
        start();
    }
}

} // namespace conquer::gui
