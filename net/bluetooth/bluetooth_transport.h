// The transport for Bluetooth Low Energy. It is off until the player switches it on.
#pragma once

#include "net/bluetooth/radio.h"
#include "net/bluetooth/radio_supervisor.h"
#include "net/core/transport/transport.h"

namespace conquer::net {

class BluetoothTransport final : public Transport {
public:
    explicit BluetoothTransport(std::shared_ptr<Radio> radio);

    QString name() const override { return bluetoothName; }
    bool reaches(const Address& address) const override { return !address.device.isEmpty(); }
    std::unique_ptr<Link> dial(const Address& address) override;
    bool dialsSlowly() const override { return true; }
    Result<std::unique_ptr<Listener>> listen(std::optional<quint16> port, Accept accept) override;
    std::unique_ptr<Finder> find(const Catalog& catalog, std::function<void()> changed) override;
    void setEnabled(bool isEnabled, const QString& adapter) override;
    void setTesting(bool isTesting) override;

private:
    const std::shared_ptr<Radio> _radio;
    std::optional<RadioSupervisor> _test;
};

} // namespace conquer::net
