// The terminal's flags, and the text of --help.
#pragma once

#include "app/command_line/flags.h"

namespace conquer::terminal {

std::span<const Flag> flags();
QString helpText(const Catalog& catalog);

} // namespace conquer::terminal
