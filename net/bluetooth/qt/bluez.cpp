#include "net/bluetooth/qt/bluez.h"

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>

namespace conquer::net::bluetooth {

using namespace Qt::StringLiterals;

void forgetServices(const QString& address) {
    constexpr int limitMilliseconds = 2000;
    const QDBusConnection bus = QDBusConnection::systemBus();
    const QDBusMessage listing =
        bus.call(QDBusMessage::createMethodCall(u"org.bluez"_s, u"/"_s,
                                                u"org.freedesktop.DBus.ObjectManager"_s,
                                                u"GetManagedObjects"_s),
                 QDBus::Block, limitMilliseconds);
    if (listing.type() != QDBusMessage::ReplyMessage) {
        return;
    }
    const auto objects =
        qdbus_cast<QMap<QDBusObjectPath, QMap<QString, QVariantMap>>>(listing.arguments().value(0));
    for (const auto& [path, interfaces] : objects.asKeyValueRange()) {
        const QVariantMap device = interfaces.value(u"org.bluez.Device1"_s);
        if (device[u"Address"_s].toString() == address && !device[u"Paired"_s].toBool() &&
            !device[u"Trusted"_s].toBool()) {
            QDBusMessage removal = QDBusMessage::createMethodCall(
                u"org.bluez"_s, device[u"Adapter"_s].value<QDBusObjectPath>().path(),
                u"org.bluez.Adapter1"_s, u"RemoveDevice"_s);
            bus.send(removal << QVariant::fromValue(path));
        }
    }
}

} // namespace conquer::net::bluetooth
