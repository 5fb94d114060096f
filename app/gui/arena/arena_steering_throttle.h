// Limits how often steering is sent to the host: a sharp change goes at once, and gentle ones wait
// their turn. Times are in ticks.
#pragma once

#include "engine/arena/rules.h"

#include <QPointF>

#include <optional>

namespace conquer::gui {

class ArenaSteeringThrottle {
public:
    /// Between gentle changes.
    static constexpr double gap = 5;
    static constexpr int headings = 64;

    /// What to send now for a wish to go this way, which is null to stop. Its length is ignored.
    /// An urgent change never waits.
    std::optional<arena::Steer> pace(QPointF way, bool isUrgent, double now);
    /// The last wish was held back, and should be put again.
    bool isWaiting() const { return _isWaiting; }
    /// Takes this as what the host has.
    void assume(arena::Steer sent) { _sent = QPointF(sent.dx, sent.dy); }

private:
    QPointF _sent;
    std::optional<double> _sentAt;
    bool _isWaiting = false;
};

} // namespace conquer::gui
