// Has a screen reader say what happens away from the keyboard's focus, such as an opponent's move.
#pragma once

#include <QPointer>
#include <QStringList>
#include <QTimer>

namespace conquer::gui {

class Announcer : public QObject {
    Q_OBJECT

public:
    Announcer();

    /// It does nothing unless a screen reader is listening.
    void say(const QString& sentence);

private slots:
    void gather();

private:
    void followFocus(QObject* focus);
    void sayWhatWasGathered();
    void deliver(const QString& words);

    /// What comes of one move is said as one, and after any change of focus, which would cut it
    /// off.
    QTimer _gathering;
    QStringList _sentences;
    /// What holds the name of the control with the focus, and the name that was last heard.
    QPointer<QObject> _focus;
    QString _nameOfFocus;
};

} // namespace conquer::gui
