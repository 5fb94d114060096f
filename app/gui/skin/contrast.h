// Whether text can be read on its ground, by the measure of the Web Content Accessibility
// Guidelines.
#pragma once

#include "app/gui/skin/skin.h"

#include <QColor>

namespace conquer::gui {

constexpr double leastContrast = 4.5;

double luminanceOf(const QColor& colour);
/// From 1 to 21. The ground is opaque, and the ink need not be.
double contrastOf(const QColor& ink, const QColor& ground);
/// As in "2.9:1". It is rounded down, so that what falls short never reads as enough.
QString spellContrast(double contrast);

/// A sentence for each text colour that is too faint on one of its grounds, in any world or theme,
/// with the line of whichever of the two the skin has set.
QStringList poorContrastsIn(const Skin& skin);

} // namespace conquer::gui
