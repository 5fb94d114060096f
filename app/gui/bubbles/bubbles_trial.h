// Has a bot play the level that is being edited, to tell the designer whether it can be won. The
// bot plays in the background once the level has stopped changing, and a result for an earlier
// level is dropped.
#pragma once

#include "engine/bubbles/bot.h"
#include "executor/inbox.h"

#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace conquer::gui {

class BubblesTrial : public QObject {
    Q_OBJECT
    QML_ELEMENT

    /// The level's text.
    Q_PROPERTY(QString level READ level WRITE setLevel NOTIFY changed)
    Q_PROPERTY(Verdict verdict READ verdict NOTIFY changed)
    /// The shots that it took, and the bubbles that it left.
    Q_PROPERTY(int shots READ shots NOTIFY changed)
    Q_PROPERTY(int remaining READ remaining NOTIFY changed)

public:
    enum Verdict { Unplayable, Trying, Won, Lost };
    Q_ENUM(Verdict)

    explicit BubblesTrial(QObject* parent = nullptr);

    QString level() const { return _text; }
    void setLevel(const QString& text);
    Verdict verdict() const { return _verdict; }
    int shots() const { return _trial.shots; }
    int remaining() const { return _trial.remaining; }

signals:
    void changed();

private:
    void start();
    void finish(const bubbles::Trial& trial);

    QString _text;
    bubbles::Level _level;
    Verdict _verdict = Unplayable;
    bubbles::Trial _trial;
    QTimer _debounce;
    /// What the bot is playing.
    std::optional<bubbles::Level> _tried;
    Inbox _inbox;
};

} // namespace conquer::gui
