#include "app/gui/device/platform.h"

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <QSettings>

#include <qt_windows.h>

namespace conquer::gui {
namespace {

class WindowsPlatform final : public Platform {
public:
    void keepAwake(bool on) override {
        SetThreadExecutionState(ES_CONTINUOUS |
                                (on ? ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : 0));
    }

    /// Accessibility's "Text size", which is apart from the display's scale.
    double textScale(double /*fontPoints*/) const override {
        const QSettings settings(
            QStringLiteral(R"(HKEY_CURRENT_USER\Software\Microsoft\Accessibility)"),
            QSettings::NativeFormat);
        return settings.value("TextScaleFactor", 100).toDouble() / 100;
    }
};

} // namespace

std::unique_ptr<Platform> makePlatform() {
    return std::make_unique<WindowsPlatform>();
}

} // namespace conquer::gui
#endif
