#include "app/gui/bubbles/bubbles_undo_history.h"

#include <utility>

namespace conquer::gui {
namespace {

constexpr int stepsKept = 1000;

class UndoStep : public QUndoCommand {
public:
    UndoStep(bubbles::Level& level, bubbles::Level after, int gesture)
        : _level(level), _before(level), _after(std::move(after)), _gesture(gesture) {}

    int id() const override { return _gesture; }
    void undo() override { _level = _before; }
    void redo() override { _level = _after; }
    bool mergeWith(const QUndoCommand* later) override {
        _after = static_cast<const UndoStep*>(later)->_after;
        setObsolete(_after == _before);
        return true;
    }

private:
    bubbles::Level& _level;
    bubbles::Level _before;
    bubbles::Level _after;
    int _gesture;
};

} // namespace

BubblesUndoHistory::BubblesUndoHistory() {
    _steps.setUndoLimit(stepsKept);
}

void BubblesUndoHistory::reset(const bubbles::Level& level) {
    _steps.clear();
    _level = level;
}

bool BubblesUndoHistory::change(const bubbles::Level& level) {
    if (level == _level) {
        return false;
    }
    _steps.push(new UndoStep(_level, level, _isInGesture ? _gesture : ++_gesture));
    return true;
}

void BubblesUndoHistory::beginGesture() {
    ++_gesture;
    _isInGesture = true;
}

} // namespace conquer::gui
