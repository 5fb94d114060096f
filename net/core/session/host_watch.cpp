#include "net/core/session/host_watch.h"

namespace conquer::net {
namespace {

/// Long enough for a host to be started again at once, or for a guest's own hiccup to pass.
constexpr Duration hostPatience = 1500ms;

} // namespace

HostWatch::HostWatch(const Catalog& catalog, Transports transports, Guest& guest,
                     std::optional<Address> heir, Hooks hooks)
    : _catalog(catalog), _transports(std::move(transports)), _guest(guest),
      _hooks(std::move(hooks)), _heir(std::move(heir)) {
    connect(&guest, &Guest::willChanged, this, &HostWatch::takeWill);
    connect(&guest, &Guest::touchChanged, this, &HostWatch::setInTouch);
    if (_heir) {
        _isInTouch = false;
        giveUpOnHost();
    }
    // A quick match's guest has been in its room for a moment already.
    if (guest.will()) {
        QMetaObject::invokeMethod(this, &HostWatch::takeWill, Qt::QueuedConnection);
    }
}

void HostWatch::takeWill() {
    if (!_guest.will()) {
        return;
    }
    const Will& will = *_guest.will();
    if (_confirmation.serial == 0) {
        _confirmation.abilities = abilitiesOf(_transports);
    }
    _confirmation.serial = will.serial;
    const std::optional<Address> before = heir();
    const Result<Address> named = parseAddress(QString::fromStdString(will.heir));
    _isHeirDropped = !named || named->key.isEmpty();
    _heir = _isHeirDropped ? _heir : *named;
    standBy(will);
    if (_standby && will.room && will.handsOver) {
        return takeOver(true);
    }
    confirm();
    if (heir() != before) {
        _hooks.heirChanged();
    }
}

void HostWatch::standBy(const Will& will) {
    bool& canHost = _confirmation.abilities.canHost;
    if (will.standsBy && canHost && !_standby) {
        _standby.emplace(_catalog, hashOfToken(_guest.token()), [this] { takeOver(false); });
        canHost = _standby->open(_transports);
        connect(&_standby->listener(), &RoomListener::addressesChanged, this, &HostWatch::confirm);
    }
    if (will.standsBy && canHost && will.room) {
        canHost = _standby->take(*will.room);
        _confirmation.copy = will.copy;
    }
    if (!will.standsBy || !canHost) {
        _standby.reset();
        _confirmation.copy = 0;
    }
}

void HostWatch::confirm() {
    _confirmation.invite = _standby ? _standby->invite() : std::string();
    // A room that has started again has not been told that serial by this guest's word.
    if (_guest.will()) {
        _guest.confirm(_confirmation);
    }
}

void HostWatch::setInTouch(bool isInTouch) {
    if (std::exchange(_isInTouch, isInTouch) && !isInTouch) {
        _patience.ringIn(stretched(hostPatience));
    } else if (isInTouch) {
        _patience.stop();
        _knocker.reset();
        if (_standby) {
            _standby->setHostLost(false);
        }
    }
}

void HostWatch::giveUpOnHost() {
    if (_standby) {
        _standby->setHostLost(true);
    }
    if (!_heir) {
        return;
    }
    const auto dialer = std::make_shared<Dialer>(_catalog, _transports, *_heir, true);
    _knocker.emplace([dialer] { return dialer->dial(); }, hashOfToken(_guest.token()),
                     [this, dialer](const Goodbye& answer) {
                         if (answer.topic == Goodbye::hosting &&
                             !(answer.waits && _isHeirDropped)) {
                             std::function{_hooks.follow}(dialer);
                         }
                     });
}

void HostWatch::takeOver(bool isHandedOver) {
    _standby->listener().disconnect(this);
    std::function{_hooks.takeOver}(_standby->takeInheritance(), isHandedOver);
}

} // namespace conquer::net
