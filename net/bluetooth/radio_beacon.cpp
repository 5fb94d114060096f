#include "net/bluetooth/radio_beacon.h"

#include "net/core/wire/limits.h"

#include <algorithm>

namespace conquer::net {

RadioBeacon::RadioBeacon(Radio& radio, Transport::Accept accept)
    : _accept(std::move(accept)), _supervisor(
                                      radio, [this, &radio] { return listen(radio); },
                                      [this] { std::exchange(_pipe, nullptr)->disconnect(this); }) {
}

void RadioBeacon::advertise(const Advert& advert) {
    _advert = advert;
    // A port means nothing here, but an advert without one is not valid.
    _advert->port = usualPort;
}

std::shared_ptr<RadioTask> RadioBeacon::listen(Radio& radio) {
    _pipe = radio.host();
    connect(_pipe.get(), &Pipe::arrived, this, &RadioBeacon::take);
    return _pipe;
}

void RadioBeacon::take(const QByteArray& piece) {
    const std::optional<quint8> number = RadioLink::callerIn(piece);
    if (!number) {
        return;
    }
    std::erase_if(_callers, [](const auto& entry) { return !entry.second.link; });
    if (_callers.contains(*number) || _callers.size() >= maxRadioLinks) {
        return;
    }
    const bool isOnlyGuest = std::all_of(_callers.begin(), _callers.end(), [](const auto& entry) {
        return entry.second.held != nullptr;
    });
    Caller& caller = _callers[*number];
    caller.held = std::make_unique<RadioLink>(_pipe, piece, isOnlyGuest);
    caller.link = caller.held.get();
    connect(caller.link, &Link::received, this,
            [this, number](const QByteArray& packet) { hear(*number, packet); });
    connect(caller.link, &Link::failed, this, [this, number] { dismiss(*number); });
    caller.deadline.emplace([this, number] { dismiss(*number); }).ringIn(stretched(handshakeLimit));
}

void RadioBeacon::hear(quint8 number, const QByteArray& packet) {
    Caller& caller = _callers.at(number);
    if (packet == askToEnter) {
        caller.link->disconnect(this);
        caller.deadline.reset();
        _accept(std::move(caller.held));
    } else if (packet == askForAdvert && _advert) {
        disconnect(caller.link, &Link::received, this, nullptr);
        caller.link->send(writeAdvert(*_advert), Lane::Reliable);
    } else {
        dismiss(number);
    }
}

void RadioBeacon::dismiss(quint8 number) {
    // This may be inside one of its signals.
    RadioLink* const link = _callers.at(number).held.release();
    link->disconnect(this);
    link->setParent(this);
    link->deleteLater();
    _callers.erase(number);
}

} // namespace conquer::net
