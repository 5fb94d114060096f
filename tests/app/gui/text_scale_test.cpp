// How the system's font size reaches the app. The gallery's suites check what the screens make of
// it.
#include "app/gui/device/device_model.h"
#include "app/gui/shell/launch_options.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QFont>
#include <QGuiApplication>

#ifdef Q_OS_LINUX
#include "tests/app/gui/private_bus.h"

#include <QDBusMetaType>
#include <QDBusVariant>
#endif

namespace text_scale_test {

using namespace conquer;
using namespace conquer::gui;
using test::eventually;

#ifdef Q_OS_LINUX
const QString gnome = "org.gnome.desktop.interface";

class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    QMap<QString, QVariantMap> ReadAll(const QStringList& /*groups*/) {
        return {{gnome, {{"font-name", "Cantarell 11"}, {"text-scaling-factor", 1.25}}}};
    }

signals:
    // NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): moc names them itself.
    void SettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
};
#endif

void setFontPoints(qreal points) {
    QFont font;
    font.setPointSizeF(points);
    QGuiApplication::setFont(font);
}

class TextScaleTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        setFontPoints(9);
        qunsetenv("QT_FONT_DPI");
        qunsetenv("QT_WAYLAND_FORCE_DPI");
        qunsetenv("XDG_CURRENT_DESKTOP");
    }

    void textFollowsTheApplicationFontFromItsUsualSizeToTwiceThat() {
        const DeviceModel device;
        for (const auto& [points, scale] : {std::pair(10, 1.0), {15, 1.5}, {40, 2.0}, {6, 1.0}}) {
            setFontPoints(points);
            QCOMPARE(device.textScale(), scale);
        }
    }

    void aSizeOnTheCommandLineTakesTheSystemsPlace() {
        DeviceModel device;
        device.setTextScale(*parseLaunchOptions({"conquer", "--text-size", "150"})->textScale);
        setFontPoints(20);
        QCOMPARE(device.textScale(), 1.5);
        QVERIFY(!parseLaunchOptions({"conquer", "--text-size", "201"}));
    }

#ifdef Q_OS_LINUX
    void gnomesSettingsAreFollowedAndNeverAppliedTwice() {
        qputenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME");
        qDBusRegisterMetaType<QMap<QString, QVariantMap>>();
        const test::PrivateBus bus;
        Portal portal;
        QVERIFY(bus.offers("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                           portal));
        setFontPoints(11);
        QWindow window;
        DeviceModel device(makePlatform());
        QCOMPARE(device.textScale(), 1.0);
        device.follow(window);
        QVERIFY(eventually([&] { return device.textScale() == 1.25; }));
        emit portal.SettingChanged(gnome, "text-scaling-factor", QDBusVariant(1.5));
        QVERIFY(eventually([&] { return device.textScale() == 1.5; }));

        // Qt makes this a pixel ratio of 1.5, so only the larger font is left to follow.
        qputenv("QT_FONT_DPI", "144");
        emit portal.SettingChanged(gnome, "font-name", QDBusVariant("Cantarell Bold 13.2"));
        QVERIFY(eventually([&] { return device.textScale() == 1.2; }));
    }
#endif
};

const bool added = test::addSuite<TextScaleTest>();

} // namespace text_scale_test

#include "text_scale_test.moc"
