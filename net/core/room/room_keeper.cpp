#include "net/core/room/room_keeper.h"

#include "net/core/room/inheritance.h"
#include "net/core/wire/cbor.h"

namespace conquer::net {
namespace {

constexpr Duration gatheringTime = 2s;
constexpr Duration shortestCopyGap = 250ms;
/// Copies take no more than about 100 kB a second.
constexpr Duration copyGapPerByte = 10us;
constexpr Duration receiptPatience = 3s;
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
                        std::move(close));
}

void RoomKeeper::noteResuming() {
    _state.isStalled = true;
    _lostHost = _state.succession.tenure == Tenure::Claiming ? _state.succession.rival : 0;
    _gathering.ringIn(gatheringTime);
    // It may have been saved with a result that a rival does not have.
    ++_results;
}

void RoomKeeper::noteResult() {
    if (_save || _state.succession.tenure != Tenure::Sole) {
        ++_results;
        for (GuestConnection& guest : _guests) {
            guest.channel->withhold();
        }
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
    _state.isStalled = _gathering.isSet() || _state.succession.tenure == Tenure::Claiming ||
                       (_succession && _succession->isWaiting());
}

void RoomKeeper::beforeNews() {
    const PartyState& party = _state.party;
    if (const auto now = std::tie(party.id, party.stage, party.round, party.playOffs);
        _partyStage != now) {
        _partyStage = now;
        noteResult();
    }
    for (GuestConnection& guest : _guests) {
        if (isWithholding()) {
            guest.channel->withhold();
        }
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
        for (GuestConnection& guest : _guests) {
            guest.channel->release();
        }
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
        _receipt.ringIn(stretched(receiptPatience));
        heir.channel->sendAtOnce(will);
    } else {
        _resultsSafe = _results;
    }
}

void RoomKeeper::handOver() {
    if (GuestConnection* const heir = _succession->heir()) {
        sendCopy(*heir, true);
    }
}

void RoomKeeper::stop() {
    for (GuestConnection& guest : _guests) {
        if (_state.succession.tenure != Tenure::Sole) {
            guest.channel->dropWithheld();
        }
    }
    _receipt.stop();
    _succession.reset();
    _save = {};
    _state.succession = {};
}

} // namespace conquer::net
