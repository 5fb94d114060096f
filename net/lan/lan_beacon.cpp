#include "net/lan/lan_beacon.h"

namespace conquer::net {
namespace {

constexpr Duration announceEvery = 1s;

} // namespace

LanBeacon::LanBeacon(Executor& executor, Asked asked)
    : _asked(std::move(asked)), _socket(executor, DnsSdPeers::Role::Room,
                                        [this](const ReceivedDatagram& heard) { answer(heard); }) {}

LanBeacon::~LanBeacon() {
    if (_advert) {
        _advert->closed = true;
        _socket.broadcast(writeAdvert(*_advert));
    }
}

void LanBeacon::show(const Advert& advert) {
    if (std::exchange(_advert, advert) != advert) {
        _alarm.ringIn(_announcements.wait());
    }
}

void LanBeacon::announce() {
    _announcements.take();
    _socket.broadcast(writeAdvert(*_advert));
    _alarm.ringIn(announceEvery);
}

void LanBeacon::answer(const ReceivedDatagram& heard) {
    if (_advert && std::holds_alternative<Query>(heard.message)) {
        if (_asked) {
            _asked(heard.sender.address);
        }
        // Otherwise a query with a forged sender could turn this device on somebody else.
        const QByteArray reply = writeAdvert(*_advert);
        if (reply.size() <= heard.bytes && _replies.take()) {
            _socket.reply(reply, heard.sender);
        }
    }
}

} // namespace conquer::net
