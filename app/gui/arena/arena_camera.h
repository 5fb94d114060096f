// Which part of the field a view shows, and how large.
#pragma once

#include <QRectF>

namespace conquer::gui {

class ArenaCamera {
public:
    /// Scales are in points of the view for each pixel of the field.
    struct Framing {
        /// The part of the view that nothing lies over.
        QRectF view;
        QSizeF field;
        /// In points: how much is shown beyond a wall.
        double margin = 0;
        /// The whole field is shown if it fits at this scale or more.
        double least = 0;
        /// Otherwise the camera follows, at this one.
        double close = 1;

        bool follows() const;
        double scale() const;
    };

    /// The next `aim` goes straight there.
    void cut() { _isAimed = false; }
    /// `passed` is in ticks.
    void aim(const Framing& framing, QPointF subject, double passed);
    bool isSettled() const { return _isSettled; }

    double scale() const { return _scale; }
    /// From the field to the view.
    QPointF map(QPointF at) const { return _middle + (at - _centre) * _scale; }

private:
    bool _isAimed = false;
    bool _isSettled = true;
    double _scale = 1;
    QPointF _centre;
    QPointF _middle;
};

} // namespace conquer::gui
