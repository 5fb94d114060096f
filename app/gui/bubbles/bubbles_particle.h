// The animation of one popped or falling bubble, or of a spark, which the match no longer holds.
#pragma once

#include "app/gui/bubbles/bubbles_sprite.h"

#include <QSizeF>

namespace conquer::gui {

/// Times are in milliseconds. Where a piece is follows from the time alone, at any frame rate.
struct BubblesParticle {
    enum Way { Pops, Falls, Zaps, Scatters, Darts };

    Way way = Pops;
    bubbles::Bubble kind = bubbles::Bubble::None;
    QPointF from;
    /// All the way for a spark, and sideways for a bubble that falls.
    QPointF travel;
    /// Until then a bubble stays where it was, and a spark is not there.
    double start = 0;
    double duration = 0;

    /// The share of a fall that comes before its bounce.
    static constexpr qreal untilFloor = 0.7;

    void draw(double now, QSizeF field, BubblesSprites& sprites) const;
};

/// From 0 to 1, overshooting a little on the way.
qreal springOut(qreal progress);
qreal easeOut(qreal progress);

} // namespace conquer::gui
