#include "engine/catalog.h"

#include "engine/dots/game.h"
#include "engine/tictactoe/game.h"

namespace conquer {

const Catalog& catalog() {
    static const Catalog games{
        &dots::game(),
        &tictactoe::game(),
    };
    return games;
}

} // namespace conquer
