// Where the window's program says what it has to, before there is a window or in place of one.
#pragma once

#include <QString>

namespace conquer::gui {

/// On Windows a program with a window has no console, unless it joins the one that started it.
void joinParentConsole();
/// Writes to standard error. Where nobody could read that, a fatal one gets a box of the system's.
void complain(const QString& line, bool isFatal);

} // namespace conquer::gui
