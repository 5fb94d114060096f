// Keys by their place on the keyboard, whatever its layout. Each system numbers them differently.
#pragma once

#include <QPointF>

namespace conquer::gui {

/// A step, or none for a key that is not in the place of W, A, S or D.
QPointF wasdDirection(int key, int scanCode);

} // namespace conquer::gui
