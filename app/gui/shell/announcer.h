// Has a screen reader say what happens away from the keyboard's focus, such as an opponent's move.
#pragma once

#include <QObject>

namespace conquer::gui {

class Announcer : public QObject {
public:
    /// It does nothing unless a screen reader is listening.
    void say(const QString& sentence);
};

} // namespace conquer::gui
