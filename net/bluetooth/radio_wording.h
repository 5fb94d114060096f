// What a player is told when a Bluetooth link fails.
#pragma once

#include "net/core/link/explanation.h"

namespace conquer::net {

extern const LinkWording radioWording;

} // namespace conquer::net
