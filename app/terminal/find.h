// conquer-cli find: lists the rooms nearby as they are found.
#pragma once

#include "app/terminal/printer.h"

namespace conquer::terminal {

void findRooms(const Catalog& catalog, std::chrono::milliseconds time, Printer& printer);

} // namespace conquer::terminal
