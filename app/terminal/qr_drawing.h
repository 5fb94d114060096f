// A QR code in block characters, two rows to a line.
#pragma once

#include "engine/core/text.h"

#include <QString>

namespace conquer::terminal {

/// What is light in the code is drawn, which suits a dark terminal.
Drawing drawQrCode(const QString& text);

} // namespace conquer::terminal
