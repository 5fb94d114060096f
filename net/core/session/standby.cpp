#include "net/core/session/standby.h"

#include "net/core/link/graceful_close.h"

#include <algorithm>

namespace conquer::net {
namespace {

/// A guest who has not knocked for this long may have found the host again.
constexpr Duration knockCounts = 1500ms;

} // namespace

Standby::Standby(const Catalog& catalog, std::string ownTokenHash, std::function<void()> wanted)
    : _catalog(catalog), _ownTokenHash(std::move(ownTokenHash)),
      // A guest who has been sent on by the host says hello, and that is as good as a knock.
      _acceptor([this](std::unique_ptr<Link> link, const Hello& hello) {
          sendAway(std::move(link), answer(hello.token), &_acceptor);
      }),
      _review([this, wanted = std::move(wanted)] {
          if (isWanted()) {
              std::function{wanted}();
          }
      }) {
    _acceptor.answerKnocks(std::bind_front(&Standby::answer, this));
    _listener->standBy(std::bind_front(&Acceptor::admit, &_acceptor));
}

bool Standby::open(const Transports& transports) {
    return !_listener->open(transports, std::nullopt) && !invite().empty();
}

std::string Standby::invite() const {
    const QList<Address> addresses = _listener->addresses();
    return addresses.isEmpty() ? std::string() : addresses.front().invite().toStdString();
}

bool Standby::take(const Value& copy) {
    try {
        SavedRoom room = readSavedRoom(_catalog, copy);
        const std::list<GuestRecord>& guests = room.state.guests;
        const auto own = std::ranges::find(guests, _ownTokenHash, &GuestRecord::token);
        require(own != guests.end() && own->id == room.state.succession.rival, "not the heir");
        _listener->allowOrigins(room.state.succession.origins);
        _copy = std::move(room);
        return true;
    } catch (const Malformed&) {
        return false;
    }
}

void Standby::setHostLost(bool isLost) {
    _isHostLost = isLost;
    _review.ringIn(0ms);
}

Goodbye Standby::answer(const std::string& tokenHash) {
    if (_copy) {
        const std::list<GuestRecord>& guests = _copy->state.guests;
        // The first is the host, who knocks to find out whether it has been replaced.
        if (const auto guest = std::ranges::find(guests, tokenHash, &GuestRecord::token);
            guest != guests.end() && guest != guests.begin()) {
            _knocks[guest->id] = timeNow();
            _review.ringIn(0ms);
        }
    }
    return {{}, Goodbye::retry};
}

bool Standby::isWanted() const {
    if (!_copy || !_isHostLost) {
        return false;
    }
    const SuccessionState& succession = _copy->state.succession;
    const auto wantsIt = [&](int id) {
        const auto knock = _knocks.find(id);
        return id == succession.rival ||
               (knock != _knocks.end() && timeNow() < knock->second + stretched(knockCounts));
    };
    return 2 * std::ranges::count_if(succession.voters, wantsIt) > std::ssize(succession.voters);
}

} // namespace conquer::net
