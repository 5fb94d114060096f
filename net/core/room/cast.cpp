#include "net/core/room/cast.h"

#include "net/core/room/room_plan.h"

#include <algorithm>
#include <bitset>

namespace conquer::net {

Character characterFor(const std::string& name) {
    const Words byLevel = usualBotNames();
    for (std::size_t level = 0; level < namedBots.size(); ++level) {
        if (name == namedBots[level].name || name == byLevel[level]) {
            return namedBots[level].character;
        }
    }
    // Not std::hash, which differs between systems.
    unsigned hash = 0;
    for (const char letter : name) {
        hash = ((hash * 397) + static_cast<unsigned char>(letter)) % 65'521;
    }
    constexpr int plainColours = 12;
    return characterOf(static_cast<int>(hash % plainColours),
                       static_cast<int>(hash / plainColours % characterHeadpieces));
}

std::vector<Character> charactersFor(const Words& names) {
    Cast cast;
    std::vector<Character> characters;
    for (const std::string& name : names) {
        characters.push_back(cast.add(std::to_string(characters.size()), characterFor(name)));
    }
    return characters;
}

Character Cast::add(const std::string& key, Character wanted, const Words& absent) {
    if (const std::optional<Character> known = find(key)) {
        return *known;
    }
    // Those who are here, and then everyone.
    std::array<std::pair<int, int>, characterColours> wearers{};
    std::bitset<characterCount> taken;
    for (const Member& member : members) {
        auto& [present, all] = wearers[colourOf(member.character)];
        present += std::ranges::count(absent, member.key) == 0 ? 1 : 0;
        ++all;
        taken.set(member.character);
    }
    // The first colours are the easiest to name and to tell apart, so they are given out first.
    const auto rarest = static_cast<int>(std::ranges::min_element(wearers) - wearers.begin());
    const int colour = wearers[colourOf(wanted)] == wearers[rarest] ? colourOf(wanted) : rarest;
    Character given = characterOf(colour, headpieceOf(wanted));
    for (int tried = 0; tried < characterHeadpieces && taken.test(given); ++tried) {
        given = (given + characterColours) % characterCount;
    }
    members.push_back({key, given});
    return given;
}

std::optional<Character> Cast::find(const std::string& key) const {
    const auto found = std::ranges::find(members, key, &Member::key);
    return found == members.end() ? std::nullopt : std::optional(found->character);
}

void Cast::remove(const std::string& key) {
    std::erase_if(members, [&](const Member& member) { return member.key == key; });
}

void Cast::keepOnly(const Words& keys) {
    std::erase_if(members,
                  [&](const Member& member) { return std::ranges::count(keys, member.key) == 0; });
}

} // namespace conquer::net
