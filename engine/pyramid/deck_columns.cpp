#include "engine/pyramid/deck_columns.h"

#include "engine/core/plain_signs.h"
#include "engine/pyramid/card_line.h"

#include <algorithm>

namespace conquer::pyramid {
namespace {

/// The first of the titles that any column has.
std::optional<std::size_t> columnCalled(const Words& header, std::string_view titles) {
    for (const std::string& title : split(titles)) {
        const auto found = std::ranges::find(header, title, [](const std::string& cell) {
            return join(split(lowered(cell), " _.:*"), "");
        });
        if (found != header.end()) {
            return static_cast<std::size_t>(found - header.begin());
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<DeckColumns> DeckColumns::namedIn(const SourceLine& header) {
    for (const char separator : {'\t', ',', ';', '|'}) {
        DeckColumns columns;
        columns._separator = separator;
        const Words cells = columns.cellsOf(header);
        if (cells.size() < 2) {
            continue;
        }
        const auto name = columnCalled(cells, "cardname card name cards minion title");
        const auto count = columnCalled(cells, "count quantity qty copies amount number no #");
        if (name && count) {
            columns._name = *name;
            columns._count = *count;
            return columns;
        }
    }
    return std::nullopt;
}

std::optional<std::string> DeckColumns::lineFor(const SourceLine& row) const {
    const Words cells = cellsOf(row);
    if (cells.size() <= std::max(_name, _count) || cells[_name].empty() ||
        cells[_name].starts_with('#') || cells[_name].starts_with("//")) {
        return std::nullopt;
    }
    const bool isAside = std::ranges::any_of(
        cells, [](const std::string& cell) { return headingIn(cell) == Section::Side; });
    // An empty cell may mean none or one, so it is written as a count that is in doubt.
    return (isAside ? "SB: " : "") + cells[_name] +
           (cells[_count].empty() ? " # 1" : ", " + cells[_count]);
}

Words DeckColumns::cellsOf(const SourceLine& row) const {
    Words cells(1);
    bool isQuoted = false;
    for (const char letter : _separator == '\t' ? row.tabbed : plainSigns(row.text)) {
        if (letter == '"') {
            isQuoted = !isQuoted;
        } else if (letter == _separator && !isQuoted) {
            cells.emplace_back();
        } else {
            cells.back() += letter;
        }
    }
    std::ranges::transform(cells, cells.begin(), plainSigns);
    return cells;
}

} // namespace conquer::pyramid
