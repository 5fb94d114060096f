// Animates what has happened on one field. The match removes bubbles all at once. Here they pop one
// after another, outwards from the shot, and those left hanging fall last.
#pragma once

#include "app/gui/bubbles/bubbles_particle.h"
#include "engine/bubbles/events.h"

#include <map>
#include <random>

namespace conquer::gui {

/// Times are in milliseconds.
class BubblesMotion {
public:
    /// With all of them 0, nothing moves and every cue is due at once.
    struct Pace {
        int settle = 0;
        int pop = 0;
        /// From one wave of blasts to the next.
        int wave = 0;
        /// For the height of one bubble.
        int fall = 0;
    };

    /// A moment to which a sound or a flash belongs.
    struct Cue {
        enum What { Blast, Fall, Floor };
        What what = Blast;
        double when = 0;
        bubbles::Bubble kind = bubbles::Bubble::None;
        QPointF at = {};
        int wave = 0;
    };

    Pace pace;

    void jumpTo(const bubbles::Grid& grid);
    void show(const bubbles::Grid& grid) { _grid = grid; }
    /// The rows swell into place, from the top.
    void deal(double now);
    /// `from` is where the shot was last seen.
    void land(const bubbles::Landed& landed, QPointF from, double now);
    void miss(const bubbles::Missed& missed, double now);
    void attach(const bubbles::Attached& attached, double now);
    void drop(const std::vector<bubbles::Placed>& bubbles, double start);
    void spark(QPointF at, double now);

    /// Forgets what has ended, and gives the cues that have come due.
    std::vector<Cue> advance(double now);
    bool isBusy() const;
    void drawGrid(double now, BubblesSprites& sprites) const;
    void drawPieces(double now, BubblesSprites& sprites) const;

private:
    /// A bubble of the grid on the way to its cell.
    struct Arrival {
        QPointF from;
        double start = 0;
        double duration = 0;
        bool grows = false;
    };
    /// The bubbles round a shot give way to it, and spring back.
    struct Knock {
        QPointF at;
        double start = 0;
    };

    QSizeF field() const;
    QPointF knockAt(QPointF place, double now) const;
    qreal chance();
    BubblesParticle fallOf(bubbles::Bubble kind, QPointF from, double start);
    void pop(bubbles::Cell cell, double start);
    void scatter(bubbles::Bubble kind, QPointF from, int count, qreal reach, double start);
    /// Gives the time at which its last bubble starts to go.
    double blast(const bubbles::Blast& blast, double start);

    bubbles::Grid _grid;
    std::vector<BubblesParticle> _pieces;
    /// By the index of the cell.
    std::map<int, Arrival> _arrivals;
    std::vector<Knock> _knocks;
    std::vector<Cue> _cues;
    // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): a replay looks the same each time.
    std::minstd_rand _chance{1};
};

} // namespace conquer::gui
