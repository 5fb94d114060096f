// playthroughs FOLDER: plays each game's golden playthrough, and fails if any comes out
// differently.
#include "tests/support/playthrough.h"
#include "tests/support/treasure.h"

#include <fstream>
#include <iostream>
#include <sstream>

using namespace conquer;

int main(int argc, char** argv) {
    int failures = 0;
    for (const Game* game : treasure::catalogWithTreasure()) {
        std::ostringstream golden;
        golden << std::ifstream(std::string(argc > 1 ? argv[1] : ".") + "/" + game->info().id +
                                ".txt")
                      .rdbuf();
        const std::string played = test::playThrough(*game, golden.str());
        const bool isSame = played == golden.str();
        std::cout << game->info().id << (isSame ? " is the same\n" : " DIFFERS:\n" + played);
        failures += isSame ? 0 : 1;
    }
    return failures;
}
