#include "app/gui/pyramid/pyramid_side.h"

#include "app/gui/pyramid/pyramid_cards.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace conquer::gui {

using namespace std::chrono_literals;

PyramidSide::PyramidSide(QObject* parent) : QObject(parent), _champion(describeChampion({})) {
    while (_cards.size() < pyramid::pyramidSize) {
        _cards.append(new PyramidPiece(this));
    }
    while (_lanes.size() < pyramid::laneCount) {
        _lanes.append(new PyramidPiece(this));
    }
    _lapse.setSingleShot(true);
    _lapse.setInterval(2500ms);
    connect(&_lapse, &QTimer::timeout, this, &PyramidSide::putBack);
}

void PyramidSide::show(const pyramid::State& state, Seat seat, bool showsFaces) {
    const auto before = figures();
    _side = state.sides.at(seat);
    _army = state.battle.armies.at(seat);
    if (std::exchange(_seat, seat) != seat) {
        emit seatChanged();
    }
    if (const QVariantMap now = describeChampion(_side.champion);
        std::exchange(_champion, now) != now) {
        emit championChanged();
    }
    showCards(showsFaces);
    for (int at = 0; at < pyramid::laneCount; ++at) {
        if (const std::optional<pyramid::Minion>& minion = _army.lanes.at(at)) {
            _lanes[at]->showMinion(*minion);
        } else {
            _lanes[at]->vacate();
        }
    }
    if (figures() != before) {
        emit changed();
    }
}

std::array<int, 10> PyramidSide::figures() const {
    return {health(),      fullHealth(), dust(),  fullDust(), deckSize(),
            pyramidSize(), span(),       turns(), played(),   slain()};
}

void PyramidSide::showCards(bool showsFaces) {
    QList<PyramidPiece*> spare;
    for (PyramidPiece* piece : std::as_const(_cards)) {
        if (const pyramid::Card* held = _side.card(piece->uid())) {
            piece->showCard(_side, *held, showsFaces);
        } else {
            spare.append(piece);
        }
    }
    for (const pyramid::Card& held : _side.pyramid) {
        const auto showsIt = [&](const PyramidPiece* piece) { return piece->uid() == held.uid; };
        if (!spare.isEmpty() && std::none_of(_cards.cbegin(), _cards.cend(), showsIt)) {
            spare.takeFirst()->showCard(_side, held, showsFaces);
        }
    }
    for (PyramidPiece* piece : std::as_const(spare)) {
        piece->vacate();
    }
}

void PyramidSide::carry(int uid, QPointF at) {
    if (!_side.card(uid)) {
        putBack();
        return;
    }
    _carried = uid;
    _carriedAt = at;
    _lapse.start();
    emit carriedChanged();
}

void PyramidSide::putBack() {
    _lapse.stop();
    if (std::exchange(_carried, 0) != 0) {
        emit carriedChanged();
    }
}

int PyramidSide::span() const {
    int widest = 0;
    for (const pyramid::Slot& place : pyramid::slotsOf(_side.shape)) {
        widest = std::max(widest, std::abs(place.x));
    }
    return widest + 1;
}

} // namespace conquer::gui
