#include "app/gui/bubbles/bubbles_motion.h"

#include "app/gui/bubbles/bubbles_places.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace conquer::gui {
namespace {

using bubbles::Bubble;
using bubbles::Cell;

constexpr qreal fullTurn = 2 * std::numbers::pi;
/// A longer chain of blasts is hurried, so that the grid is not long behind the match.
constexpr int unhurriedWaves = 5;
/// Beyond this many pieces, more sparks would not be noticed and would cost frames.
constexpr std::size_t crowd = 150;

} // namespace

void BubblesMotion::jumpTo(const bubbles::Grid& grid) {
    const Pace kept = pace;
    *this = {};
    pace = kept;
    _grid = grid;
}

void BubblesMotion::deal(double now) {
    for (const Cell cell : bubbles::cellsIn(_grid.filled())) {
        const qreal way = distanceBetween(placeOf(cell), {field().width() / 2, 0});
        _arrivals[cell.index()] = {placeOf(cell), now + (way * pace.pop / 8), 1.0 * pace.pop, true};
    }
}

void BubblesMotion::land(const bubbles::Landed& landed, QPointF from, double now) {
    const QPointF place = placeOf(landed.cell);
    const bubbles::Removal& removal = landed.removal;
    _grid.put(landed.cell, landed.colour);
    if (removal.count() == 0) {
        _arrivals[landed.cell.index()] = {from, now, 1.0 * pace.settle, false};
        _knocks.push_back({place, now});
        return;
    }
    double last = now;
    for (const Cell cell : removal.popped) {
        const double start =
            now + (std::sqrt(distanceBetween(place, placeOf(cell))) * pace.pop / 5);
        pop(cell, start);
        last = std::max(last, start);
    }
    const int waves = removal.blasts.empty() ? 0 : removal.blasts.back().wave;
    const double gap = 1.0 * pace.wave * unhurriedWaves / std::max(waves, unhurriedWaves);
    // A special bubble stays until its own turn, though an earlier blast is what removes it.
    for (const bubbles::Blast& one : removal.blasts) {
        pop(one.cell, now + (one.wave * gap));
    }
    for (const bubbles::Blast& one : removal.blasts) {
        last = std::max(last, blast(one, now + (one.wave * gap)));
    }
    std::vector<bubbles::Placed> fallen;
    for (const Cell cell : removal.fallen) {
        fallen.push_back({cell, _grid.at(cell)});
        _grid.put(cell, Bubble::None);
    }
    drop(fallen, last);
}

double BubblesMotion::blast(const bubbles::Blast& blast, double start) {
    const QPointF centre = placeOf(blast.cell);
    _cues.push_back({Cue::Blast, start, blast.kind, centre, blast.wave});
    scatter(blast.kind, centre, 8, 2.2, start);
    if (blast.kind == Bubble::Bomb) {
        _knocks.push_back({centre, start});
    }
    double last = start;
    for (const Cell cell : blast.cells) {
        const qreal way = distanceBetween(centre, placeOf(cell));
        const double delay =
            blast.kind == Bubble::Star ? std::sqrt(way) * pace.pop / 3 : way * pace.pop / 24;
        if (blast.kind == Bubble::Star) {
            _pieces.push_back({BubblesParticle::Darts, Bubble::Star, centre, placeOf(cell) - centre,
                               start, delay});
        }
        pop(cell, start + delay);
        last = std::max(last, start + delay);
    }
    return last;
}

void BubblesMotion::pop(Cell cell, double start) {
    const Bubble kind = _grid.at(cell);
    if (kind != Bubble::None) {
        _grid.put(cell, Bubble::None);
        _pieces.push_back({BubblesParticle::Pops, kind, placeOf(cell), {}, start, 1.0 * pace.pop});
        scatter(kind, placeOf(cell), 4, 1.2, start + (pace.pop / 5.0));
    }
}

void BubblesMotion::scatter(Bubble kind, QPointF from, int count, qreal reach, double start) {
    const qreal first = chance();
    for (int spark = 0; spark < count && _pieces.size() < crowd; ++spark) {
        const qreal angle = fullTurn * (first + (spark + chance() / 2) / count);
        const QPointF way =
            QPointF(std::cos(angle), std::sin(angle)) * reach * (0.6 + chance() / 2);
        _pieces.push_back({BubblesParticle::Scatters, kind, from, way, start, 1.3 * pace.pop});
    }
}

void BubblesMotion::spark(QPointF at, double now) {
    scatter(Bubble::None, at, 5, 0.7, now);
}

void BubblesMotion::miss(const bubbles::Missed& missed, double now) {
    const QPointF place = placeOf(missed.at);
    if (missed.zapped) {
        _pieces.push_back({BubblesParticle::Zaps, missed.colour, place, {}, now, 1.0 * pace.pop});
        scatter(Bubble::Lightning, place, 6, 1.8, now);
        scatter(missed.colour, place, 5, 1.2, now + (pace.pop / 2.0));
    } else {
        _pieces.push_back(fallOf(missed.colour, place, now));
        _knocks.push_back({place, now});
    }
}

void BubblesMotion::attach(const bubbles::Attached& attached, double now) {
    double start = now;
    for (const auto& [cell, kind] : attached.bubbles) {
        _grid.put(cell, kind);
        _arrivals[cell.index()] = {placeOf(cell) + QPointF(0, 2.5), start, 1.0 * pace.pop, true};
        _knocks.push_back({placeOf(cell), start + (pace.pop / 3.0)});
        start += pace.settle / 2.0;
    }
}

BubblesParticle BubblesMotion::fallOf(Bubble kind, QPointF from, double start) {
    const qreal height = std::max(1.0, field().height() - from.y());
    const QPointF drift(3 * (chance() - 0.5), 0.04 * (chance() - 0.5));
    return {BubblesParticle::Falls,
            kind,
            from,
            drift,
            start + (chance() * pace.fall / 2),
            pace.fall * std::sqrt(height) / BubblesParticle::untilFloor};
}

void BubblesMotion::drop(const std::vector<bubbles::Placed>& bubbles, double start) {
    if (bubbles.empty()) {
        return;
    }
    for (const auto& [cell, kind] : bubbles) {
        _pieces.push_back(fallOf(kind, placeOf(cell), start));
    }
    const BubblesParticle& lowest = _pieces.back();
    _cues.push_back({Cue::Fall, start});
    _cues.push_back({Cue::Floor, lowest.start + (lowest.duration * BubblesParticle::untilFloor)});
}

std::vector<BubblesMotion::Cue> BubblesMotion::advance(double now) {
    std::erase_if(_pieces, [&](const auto& piece) { return now >= piece.start + piece.duration; });
    std::erase_if(_arrivals, [&](const auto& held) {
        return now >= held.second.start + held.second.duration;
    });
    std::erase_if(_knocks, [&](const Knock& knock) { return now >= knock.start + pace.pop; });
    const auto later = std::stable_partition(_cues.begin(), _cues.end(),
                                             [&](const Cue& cue) { return cue.when <= now; });
    std::vector<Cue> due(_cues.begin(), later);
    _cues.erase(_cues.begin(), later);
    return due;
}

bool BubblesMotion::isBusy() const {
    return !_pieces.empty() || !_arrivals.empty() || !_knocks.empty() || !_cues.empty();
}

QPointF BubblesMotion::knockAt(QPointF place, double now) const {
    constexpr qreal reach = 3.2;
    constexpr qreal strength = 0.3;
    QPointF shift;
    for (const Knock& knock : _knocks) {
        const qreal way = distanceBetween(knock.at, place);
        if (now > knock.start && now < knock.start + pace.pop && way > 0 && way < reach) {
            const qreal progress = (now - knock.start) / pace.pop;
            shift += (place - knock.at) / way * strength * (1 - way / reach) * (1 - progress) *
                     std::sin(fullTurn * progress);
        }
    }
    return shift;
}

void BubblesMotion::drawGrid(double now, BubblesSprites& sprites) const {
    for (const Cell cell : bubbles::cellsIn(_grid.filled())) {
        BubblesSprite sprite{BubblesSprite::Whole, _grid.at(cell), placeOf(cell)};
        const auto found = _arrivals.find(cell.index());
        if (found != _arrivals.end() && found->second.duration > 0) {
            const Arrival& arrival = found->second;
            const qreal part =
                springOut(std::clamp((now - arrival.start) / arrival.duration, 0., 1.));
            sprite.centre = QLineF(arrival.from, sprite.centre).pointAt(part);
            sprite.scale = arrival.grows ? std::max(0.0, part) : 1;
        }
        sprite.centre += knockAt(placeOf(cell), now);
        sprites.push_back(sprite);
    }
}

void BubblesMotion::drawPieces(double now, BubblesSprites& sprites) const {
    for (const BubblesParticle& piece : _pieces) {
        piece.draw(now, field(), sprites);
    }
}

QSizeF BubblesMotion::field() const {
    return {bubblesIn(_grid.width()), bubblesIn(bubbles::heightOf(_grid.columns()))};
}

qreal BubblesMotion::chance() {
    return static_cast<qreal>(_chance()) / std::minstd_rand::max();
}

} // namespace conquer::gui
