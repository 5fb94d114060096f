// Watches all input, to tell whether anyone is there and whether they use the keyboard.
#pragma once

#include <QObject>
#include <QTimer>

namespace conquer::gui {

class InputWatcher : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds usualIdleAfter{20};

    explicit InputWatcher(std::chrono::milliseconds idleAfter = usualIdleAfter);

    /// There was input of late, and the app has not lost the focus since.
    bool isLively() const { return _isLively; }
    /// The last press was of a key.
    bool usesKeys() const { return _usesKeys; }

signals:
    void livelyChanged();
    void usesKeysChanged();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void setLively(bool lively);

    QTimer _idleTimer;
    bool _isLively = false;
    bool _usesKeys = false;
};

} // namespace conquer::gui
