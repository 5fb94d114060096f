#include "net/core/room/room_keeper.h"

#include "net/core/room/inheritance.h"
#include "net/core/wire/cbor.h"

namespace conquer::net {
namespace {

constexpr Duration gatheringTime = 2s;
constexpr Duration shortestCopyGap = 250ms;
/// Copies take no more than about 100 kB a second.
constexpr Duration copyGapPerByte = 10us;
constexpr Duration longestDeparture = 2500ms;
/// With room for the rest of a Will.
constexpr qsizetype maxCopyBytes = maxPacketBytes - 4096;

} // namespace

bool RoomKeeper::Pace::isDue() {
    if (timeNow() < _next && !_alarm.isSet()) {
        _alarm.ringAt(_next);
    }
    return timeNow() >= _next;
}

void RoomKeeper::Pace::restFor(Duration gap) {
    _next = timeNow() + gap;
    _alarm.stop();
}

void RoomKeeper::saveWith(Save save, Duration gap) {
    _save = std::move(save);
    _saveGap = gap;
}

void RoomKeeper::seekHeir(Neighbourhood neighbourhood, Succession::Close close) {
    _succession.emplace(_state.succession, _guests, std::move(neighbourhood), _wake,
                        std::move(close), [this] { return isAtRest(); });
}

void RoomKeeper::noteResuming() {
    _state.isStalled = true;
    _lostHost = _state.succession.tenure == Tenure::Claiming ? _state.succession.rival : 0;
    _gathering.ringIn(gatheringTime);
    _guestsExpectedUntil = timeNow() + gatheringTime;
    // It may have been saved with a result that a rival does not have.
    ++_results;
}

void RoomKeeper::noteResult() {
    if (_save || _state.succession.tenure != Tenure::Sole) {
        ++_results;
        _guests.withholdNews();
    }
}

void RoomKeeper::beginStep() {
    if (_succession) {
        _succession->step();
    }
    if (_gathering.isSet() && !_guests.find([this](const GuestConnection& guest) {
            return guest.away && guest.record.id != _lostHost;
        })) {
        _gathering.stop();
    }
    _state.isStalled = _gathering.isSet() || _departure ||
                       _state.succession.tenure == Tenure::Claiming ||
                       (_succession && _succession->isWaiting());
}

void RoomKeeper::beforeNews() {
    const PartyState& party = _state.party;
    if (const auto now = std::tie(party.id, party.stage, party.round, party.playOffs);
        _partyStage != now) {
        _partyStage = now;
        noteResult();
    }
    if (isWithholding()) {
        _guests.withholdNews();
    }
}

void RoomKeeper::afterNews() {
    const bool wasWithholding = isWithholding();
    GuestConnection* const heir = takeReceipt();
    if (heir) {
        _succession->listVoters();
    }
    // No other device may know more than a restart of this one would.
    saveIfDue();
    if (_succession) {
        _succession->tellWills();
    }
    if (heir) {
        sendCopy(*heir, false);
    }
    if (_state.succession.tenure == Tenure::Sole) {
        _resultsSafe = _results;
    }
    if (wasWithholding && !isWithholding()) {
        _guests.releaseNews();
    }
    const bool isHeirReady = !_lastCopy.isEmpty() && !_receipt.isSet();
    if (_departure && _departure->isSet() && (isHeirReady || !mayFindHeir())) {
        _departure->ringIn(0ms);
    }
}

GuestConnection* RoomKeeper::takeReceipt() {
    GuestConnection* const heir = _succession ? _succession->heir() : nullptr;
    if (!heir) {
        _receipt.stop();
        _lastCopy.clear();
        return nullptr;
    }
    if (_receipt.isSet() && heir->confirmation->copy == _copies) {
        _receipt.stop();
        _resultsSafe = _resultsCopied;
        _state.succession.earlierVoters = _state.succession.voters;
    }
    return !_receipt.isSet() && (isWithholding() || _lastCopy.isEmpty() || _copyPace.isDue())
               ? heir
               : nullptr;
}

void RoomKeeper::saveIfDue() {
    const std::size_t guests = _state.guests.size();
    const auto people = std::tie(_state.succession, _state.lastId, guests);
    if (_save && (_resultsSaved < _results || _savedPeople != people || _savePace.isDue())) {
        _resultsSaved = _results;
        _savedPeople = people;
        _savePace.restFor(_saveGap);
        _save(snapshot());
    }
}

void RoomKeeper::sendCopy(GuestConnection& heir, bool handsOver) {
    Will will = heir.will.value();
    will.room = writeSavedRoom(copyForHeir(snapshot()));
    const QByteArray bytes = toCbor(*will.room);
    _copyPace.restFor(std::max<Duration>(shortestCopyGap, copyGapPerByte * bytes.size()));
    if (bytes.size() > maxCopyBytes) {
        _receipt.ringIn(0ms);
        ++_copies;
    } else if (std::exchange(_lastCopy, bytes) != bytes || handsOver) {
        will.copy = ++_copies;
        will.handsOver = handsOver;
        _resultsCopied = _results;
        _receipt.ringIn(receiptPatience());
        heir.channel->sendAtOnce(will);
    } else {
        _resultsSafe = _results;
    }
}

bool RoomKeeper::isAtRest() const {
    return !isWithholding() && !_matches.isAnyUnderWay() && !_state.party.isUnderWay();
}

Duration RoomKeeper::receiptPatience() const {
    return stretched(_departure ? Duration(700ms) : Duration(3s));
}

bool RoomKeeper::mayFindHeir() const {
    const auto isAwaited = [this](const GuestConnection& guest) {
        return !guest.confirmation && timeNow() < _guestsExpectedUntil;
    };
    return _succession && _guests.size() >= fewestForHeir &&
           (_succession->hasCandidate() || _guests.find(isAwaited));
}

bool RoomKeeper::awaitHeir(std::function<void()> ready) {
    if (!mayFindHeir()) {
        return false;
    }
    _departure.emplace(std::move(ready)).ringIn(stretched(longestDeparture));
    _lastCopy.clear();
    if (_receipt.isSet()) {
        _receipt.ringIn(receiptPatience());
    }
    return true;
}

void RoomKeeper::handOver() {
    if (GuestConnection* const heir = _succession->heir()) {
        sendCopy(*heir, true);
    }
}

void RoomKeeper::stop() {
    if (_state.succession.tenure != Tenure::Sole) {
        _guests.dropWithheldNews();
    }
    _guests.releaseNews();
    _receipt.stop();
    _succession.reset();
    _save = {};
    _state.succession = {};
}

} // namespace conquer::net
