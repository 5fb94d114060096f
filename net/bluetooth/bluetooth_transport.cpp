#include "net/bluetooth/bluetooth_transport.h"

#include "net/bluetooth/radio_beacon.h"
#include "net/bluetooth/radio_finder.h"

namespace conquer::net {

BluetoothTransport::BluetoothTransport(std::shared_ptr<Radio> radio) : _radio(std::move(radio)) {
    connect(_radio.get(), &Radio::troubled, this, &Transport::troubled);
}

std::unique_ptr<Link> BluetoothTransport::dial(const Address& address) {
    return enterByRadio(*_radio, address.device);
}

Result<std::unique_ptr<Listener>> BluetoothTransport::listen(std::optional<quint16> /*port*/,
                                                             Accept accept) {
    return std::unique_ptr<Listener>(std::make_unique<RadioBeacon>(*_radio, std::move(accept)));
}

std::unique_ptr<Finder> BluetoothTransport::find(const Catalog& catalog,
                                                 std::function<void()> changed) {
    return std::make_unique<RadioFinder>(catalog, *_radio, std::move(changed));
}

void BluetoothTransport::setEnabled(bool isEnabled, const QString& adapter) {
    _radio->use(isEnabled, adapter);
}

void BluetoothTransport::setTesting(bool isTesting) {
    _test.reset();
    if (isTesting) {
        _test.emplace(*_radio, [this] { return _radio->scan(); }, [] {});
    }
}

} // namespace conquer::net
