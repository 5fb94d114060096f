// Listening for devices that advertise Conquer's service.
#include "net/bluetooth/qt/latch.h"
#include "net/bluetooth/qt/parts.h"

#include <QBluetoothDeviceDiscoveryAgent>

namespace conquer::net::bluetooth {
namespace {

using Agent = QBluetoothDeviceDiscoveryAgent;

/// BlueZ refuses to start a scan while it is still stopping the last.
constexpr Duration rest = 500ms;
/// Phones change their address every few minutes.
constexpr Duration forgetAfter = 1min;

/// The first agent leaves a timer on its thread, which Qt stops from the main one at exit.
void settleQtsGlobals(const Latch& /*latch*/) {
    static bool isSettled = !isBlueZ;
    if (!std::exchange(isSettled, true)) {
        const Agent first;
    }
}

class Scanner final : public Scan {
public:
    Scanner(const QString& adapter, std::shared_ptr<Neighbours> neighbours)
        : _neighbours(std::move(neighbours)) {
        whenReady(this, adapter, [this](const QBluetoothAddress& address) {
            viaMainThread(this, settleQtsGlobals, [this, address] { begin(address); });
        });
    }

    ~Scanner() override {
        if (_agent) {
            _agent->disconnect(this);
            _agent->stop();
        }
    }

private:
    void begin(const QBluetoothAddress& address) {
        _agent = address.isNull() ? new Agent(this) : new Agent(address, this);
        _agent->setLowEnergyDiscoveryTimeout(0);
        connect(_agent, &Agent::deviceDiscovered, this, &Scanner::take);
        connect(_agent, &Agent::deviceUpdated, this, &Scanner::take);
        connect(_agent, &Agent::errorOccurred, this, &Scanner::fail);
        _neighbours->tellScanner = [scanner = QPointer(this)] {
            if (scanner) {
                scanner->pause();
            }
        };
        turn();
    }

    void pause() {
        _agent->stop();
        _alarm.ringIn(rest);
    }

    /// A system reports a device once a scan, so scans follow each other. Android allows five in
    /// half a minute.
    void turn() {
        if (isClosed() || _neighbours->connecting > 0) {
            return;
        }
        if (_agent->isActive()) {
            return pause();
        }
        std::erase_if(_neighbours->devices, [](const auto& entry) {
            const auto& [info, seen, pipe] = entry.second;
            return !pipe && (!seen || timeNow() - *seen > forgetAfter);
        });
        _agent->start(Agent::LowEnergyMethod);
        _neighbours->tellHost();
        _alarm.ringIn(round - rest);
        open();
    }

    void take(const QBluetoothDeviceInfo& info) {
        const bool isHost = info.serviceUuids().contains(QBluetoothUuid(serviceId)) ||
                            info.manufacturerData().contains(noCompany, hostMark.toByteArray());
        // With no signal strength it comes from the system's memory, and may be long gone.
        if (info.rssi() == 0 || !isHost) {
            return;
        }
        // Apple hides addresses, and gives each device an id in their place.
        const QString device = info.address().isNull()
                                   ? info.deviceUuid().toString(QUuid::WithoutBraces).toUpper()
                                   : info.address().toString();
        qCDebug(radioLog) << "Saw" << device;
        Neighbour& neighbour = _neighbours->devices[device];
        neighbour.info = info;
        neighbour.seen = timeNow();
        QMetaObject::invokeMethod(this, [this, device] { emit saw(device); }, Qt::QueuedConnection);
    }

    void fail(Agent::Error error) {
        qCDebug(radioLog) << "Scanning failed:" << error;
        switch (error) {
        case Agent::PoweredOffError:
            return close(Fault::AdapterOff);
        case Agent::MissingPermissionsError:
        case Agent::LocationServiceTurnedOffError:
            return close(Fault::NotPermitted);
        case Agent::InvalidBluetoothAdapterError:
        case Agent::UnsupportedPlatformError:
        case Agent::UnsupportedDiscoveryMethod:
            return close(Fault::NoAdapter);
        default:
            return close(Fault::Lost);
        }
    }

    const std::shared_ptr<Neighbours> _neighbours;
    Agent* _agent = nullptr;
    Alarm _alarm{[this] { turn(); }};
};

} // namespace

std::unique_ptr<Scan> makeScanner(const QString& adapter, std::shared_ptr<Neighbours> neighbours) {
    return std::make_unique<Scanner>(adapter, std::move(neighbours));
}

} // namespace conquer::net::bluetooth
