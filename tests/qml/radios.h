// In these tests every session has a simulated radio, so that none touches a real one. This works
// the app's, and puts a friend within its range.
#pragma once

#include "net/core/transport/transport.h"

#include <QObject>

/// The first that it makes is taken to be the app's.
conquer::net::TransportFactory simulatedBluetooth();
void awaitAppsRadio();

class Radios : public QObject {
    Q_OBJECT

public:
    ~Radios() override;

    Q_INVOKABLE bool isScanning() const;
    Q_INVOKABLE bool isAdvertising() const;
    /// "built without", "no adapter", "off", "not permitted" or "cannot host". Any other word
    /// mends it.
    Q_INVOKABLE void setFault(const QString& word) const;
    Q_INVOKABLE void setOutOfRange(bool isOut) const;
    /// Waits for a Dots duel, which starts as soon as someone comes. Gives the address.
    Q_INVOKABLE QString host(const QString& name, bool onWiFiToo);
    /// The app has had that friend's advert by radio, and has hung up.
    Q_INVOKABLE bool hasBeenAsked() const;

private:
    struct Friend;
    /// Lives on the radio's thread.
    Friend* _friend = nullptr;
};
