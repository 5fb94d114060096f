#include "net/lan/lan_finder.h"

#include <algorithm>

namespace conquer::net {
namespace {

constexpr Duration longestGap = 1s;

} // namespace

LanFinder::LanFinder(const Catalog& catalog, Executor& executor, std::function<void()> changed)
    : _rooms(catalog), _changed(std::move(changed)),
      _socket(executor, DnsSdPeers::Role::Seeker,
              [this](const ReceivedDatagram& heard) { take(heard); }) {
    ask();
}

void LanFinder::ask() {
    if (_sleep.hasSlept()) {
        _socket.reopen();
    }
    _socket.broadcast(writeQuery());
    _alarm.ringIn(_gap);
    _gap = std::min(2 * _gap, longestGap);
    if (_rooms.forgetSilent()) {
        _changed();
    }
}

void LanFinder::take(const ReceivedDatagram& heard) {
    if (_rooms.take(heard)) {
        _changed();
    }
}

} // namespace conquer::net
