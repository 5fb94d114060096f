// Draws a Label's text with the browser's fonts, in place of the Label itself. The app carries only
// Latin letters, and a name may be in any script or hold emoji.
#pragma once

#include <QQuickItem>

namespace conquer::browser {

/// Call it whenever the label's text changes. While the app's font has all of its letters, the
/// label draws itself.
void drawMissingLetters(QQuickItem& label);

} // namespace conquer::browser
