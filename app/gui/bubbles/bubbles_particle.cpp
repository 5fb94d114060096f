#include "app/gui/bubbles/bubbles_particle.h"

#include <algorithm>
#include <cmath>

namespace conquer::gui {
namespace {

using Sprite = BubblesSprite;

/// It swells, and then shrinks away inside a ring that spreads.
void drawPop(const BubblesParticle& piece, qreal progress, BubblesSprites& sprites) {
    constexpr qreal swelling = 0.2;
    constexpr qreal fullest = 1.18;
    if (progress < swelling) {
        sprites.push_back(
            {Sprite::Whole, piece.kind, piece.from, std::lerp(1, fullest, progress / swelling)});
        return;
    }
    const qreal burst = (progress - swelling) / (1 - swelling);
    if (burst < 0.5) {
        sprites.push_back({Sprite::Whole, piece.kind, piece.from, fullest * (1 - 2 * burst)});
    }
    sprites.push_back(
        {Sprite::Ring, piece.kind, piece.from, fullest + (0.5 * easeOut(burst)), 1 - burst});
}

/// It hops, drops to the floor, and shrinks away in one small bounce.
void drawFall(const BubblesParticle& piece, qreal progress, QSizeF field, BubblesSprites& sprites) {
    constexpr qreal hop = 0.2;
    constexpr qreal bounce = 0.06;
    constexpr qreal untilFloor = BubblesParticle::untilFloor;
    const qreal floor = field.height() - 0.5;
    const qreal height = floor - piece.from.y();
    const qreal x =
        std::clamp(piece.from.x() + (piece.travel.x() * progress), 0.5, field.width() - 0.5);
    if (progress < untilFloor) {
        const qreal part = progress / untilFloor;
        const qreal y = piece.from.y() + (height * part * ((1 + hop) * part - hop));
        sprites.push_back({Sprite::Whole, piece.kind, {x, y}});
    } else {
        const qreal part = (progress - untilFloor) / (1 - untilFloor);
        const qreal lift = (bounce + piece.travel.y()) * height * 4 * part * (1 - part);
        sprites.push_back(
            {Sprite::Whole, piece.kind, {x, floor - lift}, std::min(1.0, 2 * (1 - part))});
    }
}

void drawZap(const BubblesParticle& piece, qreal progress, BubblesSprites& sprites) {
    const QPointF shudder(0.12 * std::sin(40 * progress), 0.08 * std::cos(31 * progress));
    sprites.push_back({Sprite::Whole, piece.kind, piece.from + shudder, 1 - (progress * progress)});
    sprites.push_back({Sprite::Ring, bubbles::Bubble::Lightning, piece.from,
                       1 + (1.2 * easeOut(progress)), 1 - progress});
}

} // namespace

qreal easeOut(qreal progress) {
    return 1 - std::pow(1 - progress, 3);
}

qreal springOut(qreal progress) {
    constexpr qreal overshoot = 1.7;
    const qreal left = progress - 1;
    return 1 + (left * left * ((overshoot + 1) * left + overshoot));
}

void BubblesParticle::draw(double now, QSizeF field, BubblesSprites& sprites) const {
    if (now <= start) {
        if (way != Scatters && way != Darts) {
            sprites.push_back({Sprite::Whole, kind, from});
        }
        return;
    }
    if (now >= start + duration) {
        return;
    }
    const qreal progress = (now - start) / duration;
    switch (way) {
    case Pops:
        drawPop(*this, progress, sprites);
        break;
    case Falls:
        drawFall(*this, progress, field, sprites);
        break;
    case Zaps:
        drawZap(*this, progress, sprites);
        break;
    case Scatters:
        sprites.push_back(
            {Sprite::Spark, kind,
             from + (travel * easeOut(progress)) + QPointF(0, progress * progress / 2),
             1.2 * (1 - progress)});
        break;
    case Darts:
        sprites.push_back({Sprite::Spark, kind, from + (travel * progress), 1.5});
        break;
    }
}

} // namespace conquer::gui
