// Pyramid in typed lines.
#include "engine/pyramid/text.h"

#include <algorithm>

namespace conquer::pyramid {
namespace {

using std::to_string;

template <class Enum>
std::optional<Enum> choiceFrom(const Words& words) {
    const auto all = wordsOf(Enum{});
    const auto found =
        std::find(all.begin(), all.end(), words.size() == 2 ? lowered(words[1]) : "");
    return found == all.end() ? std::nullopt
                              : std::optional(static_cast<Enum>(found - all.begin()));
}

} // namespace

Result<Action> parse(const Words& words) {
    const std::string& verb = words.front();
    const auto number = [&](std::size_t count, std::size_t word, int max) {
        const std::string_view text = words.size() == count ? words[word] : std::string_view();
        const std::optional<int> value = parseNumber(text.substr(text.starts_with('#') ? 1 : 0));
        return value >= 0 && value <= max ? value : std::nullopt;
    };
    const auto uid = [&](std::size_t count, std::size_t word) {
        return number(count, word, Limits{}.max);
    };
    if (verb == "grind") {
        return uid(2, 1) ? Result(Action(Grind{*uid(2, 1)}))
                         : because("grind takes a card's number.");
    }
    if (verb == "play") {
        const std::optional<int> lane = number(3, 2, laneCount - 1);
        return uid(3, 1) && lane ? Result(Action(Play{*uid(3, 1), *lane}))
                                 : because("play takes a card's number and a lane from 0 to 5.");
    }
    if (verb == "ability") {
        return (words.size() == 2 || uid(3, 2)) && words[1].size() <= maxCardNameBytes
                   ? Result(Action(Use{words[1], uid(3, 2)}))
                   : because("ability takes its name, and a minion's number if it needs a target.");
    }
    if (verb == "arrange") {
        const std::optional<Shape> shape = choiceFrom<Shape>(words);
        return shape ? Result(Action(Arrange{*shape}))
                     : because("arrange takes one of %1.", join(choicesOf<Shape>(), ", "));
    }
    if (verb == "shuffle") {
        const std::optional<Pile> pile = choiceFrom<Pile>(words);
        return pile ? Result(Action(Shuffle{*pile})) : because("shuffle takes pyramid or deck.");
    }
    if (verb == "hold") {
        const std::optional<int> x = number(4, 2, tableSize);
        const std::optional<int> y = number(4, 3, tableSize);
        return uid(4, 1) && x && y
                   ? Result(Action(Hold{*uid(4, 1), *x, *y}))
                   : because("hold takes a card's number, and X and Y from 0 to 1000.");
    }
    if (verb == "pass") {
        return words.size() == 1 ? Result(Action(Pass{})) : because("pass takes nothing after it.");
    }
    return because("“%1” is not a command. Type help for the list.", verb);
}

std::string spellAction(const Action& action) {
    return std::visit(
        Overloaded{
            [](const Grind& grind) { return "grind " + to_string(grind.uid); },
            [](const Play& play) {
                return "play " + to_string(play.uid) + " " + to_string(play.lane);
            },
            [](const Use& use) {
                return "ability " + use.name + (use.uid ? " " + to_string(*use.uid) : "");
            },
            [](const Arrange& arrange) { return "arrange " + wordFor(arrange.shape); },
            [](const Shuffle& shuffle) { return "shuffle " + wordFor(shuffle.pile); },
            [](const Hold& hold) {
                return "hold " + to_string(hold.uid) + " " + to_string(hold.x) + " " +
                       to_string(hold.y);
            },
            [](const Pass& /*pass*/) { return std::string("pass"); },
        },
        action);
}

} // namespace conquer::pyramid
