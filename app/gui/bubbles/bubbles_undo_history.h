// The level in the designer, with the steps that undo and redo its changes.
#pragma once

#include "engine/bubbles/level.h"

#include <QUndoStack>

namespace conquer::gui {

class BubblesUndoHistory {
public:
    BubblesUndoHistory();

    const bubbles::Level& level() const { return _level; }
    bool canUndo() const { return _steps.canUndo(); }
    bool canRedo() const { return _steps.canRedo(); }

    /// Starts from this level, with nothing to undo.
    void reset(const bubbles::Level& level);
    /// Returns false, and records nothing, if the level is the same as before.
    bool change(const bubbles::Level& level);
    /// All changes between these two, such as one stroke or one drag of a slider, are one step.
    void beginGesture();
    void endGesture() { _isInGesture = false; }
    void undo() { _steps.undo(); }
    void redo() { _steps.redo(); }

private:
    bubbles::Level _level;
    QUndoStack _steps;
    /// Steps with the same number are merged.
    int _gesture = 0;
    bool _isInGesture = false;
};

} // namespace conquer::gui
