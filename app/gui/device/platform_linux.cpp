// Linux, and any other desktop that follows freedesktop.org.
#include "app/gui/device/gnome_text_settings.h"
#include "app/gui/device/platform.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QGuiApplication>
#include <QScreen>

#include <algorithm>
#include <optional>

namespace conquer::gui {
namespace {

QDBusPendingCall askScreenSaver(const QString& method, const QVariantList& arguments) {
    const QString name = QStringLiteral("org.freedesktop.ScreenSaver");
    QDBusMessage call = QDBusMessage::createMethodCall(
        name, QStringLiteral("/org/freedesktop/ScreenSaver"), name, method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(call);
}

/// By how much Qt enlarges everything because the fonts' resolution is not 96 dpi. On X11 that is
/// Xft.dpi, into which GNOME multiplies its own factor. Wayland has only the variables.
double scaleFromFontDpi() {
    if (QGuiApplication::platformName() == u"xcb") {
        return QGuiApplication::primaryScreen()->devicePixelRatio();
    }
    return std::max({96, qEnvironmentVariableIntValue("QT_FONT_DPI"),
                     qEnvironmentVariableIntValue("QT_WAYLAND_FORCE_DPI")}) /
           96.0;
}

class LinuxPlatform final : public Platform {
public:
    void keepAwake(bool on) override {
        if (on) {
            _inhibition = askScreenSaver(QStringLiteral("Inhibit"),
                                         {QStringLiteral("Conquer"), QStringLiteral("In a game")});
        } else if (_inhibition) {
            // It takes the answer to undo it, and that may not have come yet.
            auto* answer = new QDBusPendingCallWatcher(*_inhibition, &_answers);
            QObject::connect(answer, &QDBusPendingCallWatcher::finished, answer, [answer] {
                if (const QDBusPendingReply<quint32> cookie = *answer; cookie.isValid()) {
                    askScreenSaver(QStringLiteral("UnInhibit"), {cookie.value()});
                }
                answer->deleteLater();
            });
        }
    }

    double textScale(double fontPoints) const override {
        const bool isGnome = qgetenv("XDG_CURRENT_DESKTOP").contains("GNOME");
        const double ofFont =
            fontPoints / (isGnome ? GnomeTextSettings::usualPoints : usualFontPoints);
        return std::max(ofFont, _gnome.fontScale()) *
               std::max(1.0, _gnome.scalingFactor() / scaleFromFontDpi());
    }

    void watchTextScale(const std::function<void()>& changed) override {
        QObject::connect(&_gnome, &GnomeTextSettings::changed, &_gnome, changed);
        _gnome.watch();
    }

private:
    GnomeTextSettings _gnome;
    std::optional<QDBusPendingCall> _inhibition;
    QObject _answers;
};

} // namespace

std::unique_ptr<Platform> makePlatform() {
    return std::make_unique<LinuxPlatform>();
}

} // namespace conquer::gui
