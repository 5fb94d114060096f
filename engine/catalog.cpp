#include "engine/catalog.h"

#include "engine/dots/game.h"

namespace conquer {

const Catalog& catalog() {
    static const Catalog games{
        &dots::game(),
    };
    return games;
}

} // namespace conquer
