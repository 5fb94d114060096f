// Offers a room by Bluetooth. Advertising has no space for an advert, so whoever wants one
// connects and asks, and whoever wants to come in is handed on.
#pragma once

#include "net/bluetooth/radio_link.h"
#include "net/bluetooth/radio_supervisor.h"
#include "net/core/transport/transport.h"
#include "net/core/wire/discovery_messages.h"

namespace conquer::net {

/// All share one radio's time.
constexpr std::size_t maxRadioLinks = 8;

class RadioBeacon : public Listener {
public:
    RadioBeacon(Radio& radio, Transport::Accept accept);

    void advertise(const Advert& advert) override;

private:
    struct Caller {
        /// Null once it has been handed on.
        std::unique_ptr<RadioLink> held;
        QPointer<RadioLink> link;
        std::optional<Alarm> deadline;
    };

    std::shared_ptr<RadioTask> listen(Radio& radio);
    void take(const QByteArray& piece);
    void hear(quint8 number, const QByteArray& packet);
    void dismiss(quint8 number);

    const Transport::Accept _accept;
    std::optional<Advert> _advert;
    std::shared_ptr<Pipe> _pipe;
    std::map<quint8, Caller> _callers;
    RadioSupervisor _supervisor;
};

} // namespace conquer::net
