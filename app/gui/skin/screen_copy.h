// A private copy of the built-in screens with a skin's files laid over them, for QML to run. QML
// loads files late and maps fonts into memory, so it must never be shown a folder that is being
// edited.
#pragma once

#include "app/gui/skin/skin.h"

#include <QTemporaryDir>

namespace conquer::gui {

class ScreenCopy {
public:
    /// Brings the copy up to date, while nothing runs from it. Gives a sentence if it cannot.
    std::optional<QString> fill(const Skin& skin);

    QString path() const { return _folder.path(); }

private:
    QTemporaryDir _folder;
    /// Only what has changed is written again, so that QML need not compile the rest.
    SkinFiles _written;
};

/// The QML files that have to compile before a skin's code is let near the window.
QStringList filesToCompile(const Skin& skin);

} // namespace conquer::gui
