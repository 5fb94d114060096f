// A link between two ends on one thread. It carries the same bytes as any other link.
#pragma once

#include "net/core/link/link.h"

#include <memory>

namespace conquer::net {

struct LinkPair {
    std::unique_ptr<Link> host;
    std::unique_ptr<Link> guest;
};

LinkPair makeLocalLink();

} // namespace conquer::net
