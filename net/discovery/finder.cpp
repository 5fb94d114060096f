#include "net/discovery/finder.h"

#include <algorithm>

namespace conquer::net {
namespace {

constexpr Duration longestGap = 1s;

} // namespace

Finder::Finder(const Catalog& catalog, std::function<void()> changed)
    : _rooms(catalog), _changed(std::move(changed)),
      _earshot(Bulletin::Role::Seeker, [this](const Heard& heard) { take(heard); }) {
    ask();
}

void Finder::ask() {
    if (_sleep.hasSlept()) {
        _earshot.reopen();
    }
    _earshot.callOut(writeQuery());
    _alarm.ringIn(_gap);
    _gap = std::min(2 * _gap, longestGap);
    if (_rooms.forgetSilent()) {
        _changed();
    }
}

void Finder::take(const Heard& heard) {
    if (_rooms.take(heard)) {
        _changed();
    }
}

} // namespace conquer::net
