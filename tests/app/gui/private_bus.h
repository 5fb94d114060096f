// A session bus of the test's own, on which it stands in for the desktop. Qt connects to a session
// bus once, so a suite can have only one.
#pragma once

#include "tests/support/wait.h"

#include <QDBusConnection>
#include <QProcess>

namespace conquer::test {

class PrivateBus {
public:
    PrivateBus() {
        _daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        if (eventually([&] { return _daemon.canReadLine(); })) {
            _address = _daemon.readLine().trimmed();
        }
        qputenv("DBUS_SESSION_BUS_ADDRESS", _address);
    }
    ~PrivateBus() {
        _daemon.terminate();
        _daemon.waitForFinished();
    }

    bool offers(const QString& service, const QString& path, QObject& object) const {
        QDBusConnection desktop = QDBusConnection::connectToBus(QString(_address), "desktop");
        return desktop.registerService(service) &&
               desktop.registerObject(path, &object, QDBusConnection::ExportAllContents);
    }

private:
    QProcess _daemon;
    QByteArray _address;
};

} // namespace conquer::test
