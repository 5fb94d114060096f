#include "engine/core/collection.h"

#include "engine/core/plain_signs.h"

#include <algorithm>
#include <array>

namespace conquer {
namespace {

std::string withPlainSpaces(std::string_view line) {
    // A tab, a no-break space, a zero-width space and a byte order mark.
    constexpr std::array<std::string_view, 4> spaces{"\t", "\u00a0", "\u200b", "\ufeff"};
    std::string plain;
    while (!line.empty()) {
        const auto space = std::find_if(spaces.begin(), spaces.end(), [&](std::string_view kind) {
            return line.starts_with(kind);
        });
        plain += space == spaces.end() ? line.front() : ' ';
        line.remove_prefix(space == spaces.end() ? 1 : space->size());
    }
    return plain;
}

} // namespace

Source linesOf(std::string_view text) {
    Source lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = text.substr(0, end);
        lines.push_back({static_cast<int>(lines.size()) + 1,
                         std::string(trimmed(withPlainSpaces(line))),
                         std::string(line.find('\t') == std::string_view::npos ? "" : line)});
        text.remove_prefix(end);
        // A program that adds a carriage return to each line feed may do so twice.
        const std::size_t ending = text.starts_with("\r\r\n") ? 3
                                   : text.starts_with("\r\n") ? 2
                                                              : 1;
        text.remove_prefix(std::min(ending, text.size()));
    }
    return lines;
}

std::optional<KeyedLine> keyedLine(std::string_view line) {
    const std::size_t colon = std::min(line.find(':'), line.find("："));
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t end = colon + firstCharacter(line.substr(colon)).size();
    return KeyedLine{lowered(plainSigns(line.substr(0, colon))),
                     std::string(trimmed(line.substr(end)))};
}

std::optional<Reason> Reading::refusal() const {
    if (faults.empty()) {
        return std::nullopt;
    }
    Reason all = faults.front();
    all.more.insert(all.more.end(), faults.begin() + 1, faults.end());
    return all;
}

const Item* Collection::findBuiltIn(std::string_view name) const {
    const std::string wanted = lowered(trimmed(name));
    for (const Item& item : builtIn()) {
        if (lowered(item.name) == wanted) {
            return &item;
        }
    }
    return nullptr;
}

Result<Item> Collection::itemFor(std::string_view value) const {
    if (value.find('\n') == std::string_view::npos) {
        const Item* item = findBuiltIn(value);
        return item ? Result(*item) : because("Nothing is called “%1” here.", excerpt(value));
    }
    const Reading reading = read(linesOf(value));
    if (const std::optional<Reason> refusal = reading.refusal()) {
        return *refusal;
    }
    return reading.items.front();
}

std::string labelOf(std::string_view value) {
    const std::size_t end = value.find('\n');
    if (end == std::string_view::npos) {
        return std::string(value);
    }
    const std::optional<KeyedLine> first = keyedLine(value.substr(0, end));
    return first && first->key == "name" ? first->value : "";
}

} // namespace conquer
