#include "net/core/room/heir_search.h"

namespace conquer::net {
namespace {

constexpr Duration candidatePatience = 3s;
constexpr Duration unfitFor = 30s;

} // namespace

std::unique_ptr<Knocker> Neighbourhood::knock(const std::string& invite,
                                              const std::string& tokenHash,
                                              Knocker::Answered answered) const {
    const Result<Address> address = parseAddress(QString::fromStdString(invite));
    if (!address || address->key.isEmpty()) {
        return nullptr;
    }
    return std::make_unique<Knocker>(std::bind_front(dial, *address), tokenHash,
                                     std::move(answered));
}

int HeirSearch::rankOf(const GuestConnection& guest) const {
    if (!guest.confirmation || !guest.confirmation->abilities.canHost || guest.away ||
        !guest.isRemote() || guest.channel->isNarrow() || timeNow() < guest.unfitUntil ||
        _guests.size() < fewestForHeir) {
        return 0;
    }
    // Browsers can move to the pages of an heir that serves some, and best to the same ones.
    const std::string& bundle = guest.confirmation->abilities.bundle;
    return bundle.empty() ? 1 : bundle == _neighbourhood.own.bundle ? 3 : 2;
}

GuestConnection* HeirSearch::best() const {
    GuestConnection* found = nullptr;
    for (GuestConnection& guest : _guests) {
        found = rankOf(guest) > (found ? rankOf(*found) : 0) ? &guest : found;
    }
    return found;
}

bool HeirSearch::isBest(const GuestConnection& heir) const {
    return rankOf(heir) > 0 && rankOf(heir) == rankOf(*best());
}

GuestConnection* HeirSearch::step() {
    GuestConnection* asked = _guests.withId(_candidate);
    if (asked && _hasAnswered && isBest(*asked)) {
        stop();
        return asked;
    }
    if (asked && !_patience.isSet()) {
        reject(*asked);
    }
    if (!asked || !isBest(*asked)) {
        stop();
        asked = best();
        if (asked) {
            _candidate = asked->record.id;
            _patience.ringIn(stretched(candidatePatience));
        }
    }
    if (asked && !_probe) {
        _probe = _neighbourhood.knock(asked->confirmation->invite, _guests.begin()->record.token,
                                      [this](const Goodbye& /*answer*/) {
                                          _hasAnswered = true;
                                          _wake();
                                      });
    }
    return nullptr;
}

void HeirSearch::stop() {
    _candidate = 0;
    _probe.reset();
    _hasAnswered = false;
    _patience.stop();
}

void HeirSearch::reject(GuestConnection& guest) {
    guest.unfitUntil = timeNow() + unfitFor;
    _pardon.ringAt(guest.unfitUntil);
}

} // namespace conquer::net
