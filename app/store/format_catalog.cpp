#include "app/store/format_catalog.h"

#include "app/store/pyramid/cockatrice.h"

namespace conquer::store {

std::vector<ForeignFormat> foreignFormats() {
    return {cockatrice()};
}

} // namespace conquer::store
