#include "app/gui/device/gnome_text_settings.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusMetaType>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace conquer::gui {
namespace {

constexpr QLatin1String portalService("org.freedesktop.portal.Desktop");
constexpr QLatin1String portalPath("/org/freedesktop/portal/desktop");
constexpr QLatin1String portalInterface("org.freedesktop.portal.Settings");
constexpr QLatin1String gnomeGroup("org.gnome.desktop.interface");

} // namespace

void GnomeTextSettings::watch() {
    using Groups = QMap<QString, QVariantMap>;
    qDBusRegisterMetaType<Groups>();
    // Qt looks up the types of a slot by their names, and does not know this one until it is used.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalInterface, QStringLiteral("SettingChanged"), this,
                SLOT(take(QString, QString, QDBusVariant)));
    QDBusMessage call = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface,
                                                       QStringLiteral("ReadAll"));
    call.setArguments({QStringList{gnomeGroup}});
    auto* answer = new QDBusPendingCallWatcher(bus.asyncCall(call), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
        const QDBusPendingReply<Groups> reply = *answer;
        const QVariantMap values = reply.isValid() ? reply.value()[gnomeGroup] : QVariantMap();
        for (const auto& [key, value] : values.asKeyValueRange()) {
            take(gnomeGroup, key, QDBusVariant(value));
        }
        answer->deleteLater();
    });
}

void GnomeTextSettings::take(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == gnomeGroup && key == u"text-scaling-factor") {
        _scalingFactor = value.variant().toDouble();
        emit changed();
    } else if (group == gnomeGroup && key == u"font-name") {
        // Such as "Cantarell Bold 11".
        const double points = value.variant().toString().section(u' ', -1).toDouble();
        _points = points > 0 ? points : usualPoints;
        emit changed();
    }
}

} // namespace conquer::gui
