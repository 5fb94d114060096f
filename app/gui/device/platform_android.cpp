#include "app/gui/device/platform.h"

#include <QCoreApplication>

#ifdef Q_OS_ANDROID
#include <QJniObject>

#include <array>

namespace conquer::gui {
namespace {

using Android = QNativeInterface::QAndroidApplication;

/// WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
constexpr jint keepScreenOn = 0x80;
/// HapticFeedbackConstants, by Force: CLOCK_TICK, VIRTUAL_KEY and LONG_PRESS. They need no
/// permission, and obey the system's own setting.
constexpr std::array<jint, 3> feedback{4, 1, 0};
constexpr int firstWithBackGesture = 29;

/// Windows and views may be touched only on Android's own thread.
void withWindow(const std::function<void(const QJniObject& window, const QJniObject& view)>& work) {
    Android::runOnAndroidMainThread([work] {
        const QJniObject activity(Android::context());
        const QJniObject window = activity.callObjectMethod("getWindow", "()Landroid/view/Window;");
        if (window.isValid()) {
            work(window, window.callObjectMethod("getDecorView", "()Landroid/view/View;"));
        }
    });
}

QJniObject makeMulticastLock() {
    const QJniObject wifi =
        QJniObject(Android::context())
            .callObjectMethod("getApplicationContext", "()Landroid/content/Context;")
            .callObjectMethod("getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;",
                              QJniObject::fromString(QStringLiteral("wifi")).object());
    if (!wifi.isValid()) {
        return {};
    }
    return wifi.callObjectMethod("createMulticastLock",
                                 "(Ljava/lang/String;)Landroid/net/wifi/WifiManager$MulticastLock;",
                                 QJniObject::fromString(QStringLiteral("conquer")).object());
}

class AndroidPlatform final : public Platform {
public:
    void keepAwake(bool on) override {
        withWindow([on](const QJniObject& window, const QJniObject& /*view*/) {
            window.callMethod<void>(on ? "addFlags" : "clearFlags", "(I)V", keepScreenOn);
        });
    }

    bool hasHaptics() const override { return true; }

    void knock(Force force) override {
        withWindow([force](const QJniObject& /*window*/, const QJniObject& view) {
            view.callMethod<jboolean>("performHapticFeedback", "(I)Z",
                                      feedback.at(static_cast<std::size_t>(force)));
        });
    }

    /// Android grants only 200 dp of each edge unless its navigation bar is hidden, as it is while
    /// the window is full screen.
    void claimEdges(bool on) override {
        if (Android::sdkVersion() < firstWithBackGesture) {
            return;
        }
        withWindow([on](const QJniObject& /*window*/, const QJniObject& view) {
            const QJniObject areas("java/util/ArrayList");
            if (on) {
                // A square, so that it still covers the screen when that is turned.
                const jint side = std::max(view.callMethod<jint>("getWidth", "()I"),
                                           view.callMethod<jint>("getHeight", "()I"));
                const QJniObject all("android/graphics/Rect", "(IIII)V", 0, 0, side, side);
                areas.callMethod<jboolean>("add", "(Ljava/lang/Object;)Z", all.object());
            }
            view.callMethod<void>("setSystemGestureExclusionRects", "(Ljava/util/List;)V",
                                  areas.object());
        });
    }

    void hearBroadcasts(bool on) override {
        if (_lock.isValid()) {
            _lock.callMethod<void>(on ? "acquire" : "release", "()V");
        }
    }

    double textScale(double /*fontPoints*/) const override {
        return QJniObject(Android::context())
            .callObjectMethod("getResources", "()Landroid/content/res/Resources;")
            .callObjectMethod("getConfiguration", "()Landroid/content/res/Configuration;")
            .getField<jfloat>("fontScale");
    }

private:
    const QJniObject _lock = makeMulticastLock();
};

} // namespace

std::unique_ptr<Platform> makePlatform() {
    return std::make_unique<AndroidPlatform>();
}

} // namespace conquer::gui
#endif
