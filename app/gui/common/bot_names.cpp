#include "app/gui/common/bot_names.h"

#include <algorithm>
#include <array>

namespace conquer::gui {

Words shortBotNames(std::size_t count, const Words& taken) {
    constexpr std::array known{"Bit", "Zap",  "Mo",   "Pip", "Fizz", "Juno", "Rex", "Ada",
                               "Gus", "Lux",  "Neo",  "Oz",  "Tic",  "Vex",  "Ivy", "Cog",
                               "Dex", "Echo", "Hex",  "Koi", "Quin", "Sol",  "Uma", "Watt",
                               "Xan", "Yo",   "Bolt", "Max", "Pico", "Ren",  "Tao", "Ziggy"};
    Words names;
    for (const char* name : known) {
        if (names.size() < count && std::find(taken.begin(), taken.end(), name) == taken.end()) {
            names.emplace_back(name);
        }
    }
    return names;
}

} // namespace conquer::gui
