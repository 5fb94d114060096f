// Things that players make and keep by name, such as levels and decks. Each is plain text, and a
// setting takes either the name of one that is built in or the whole text of any.
#pragma once

#include "engine/core/reason.h"
#include "engine/core/text.h"
#include "engine/core/value.h"

namespace conquer {

constexpr std::size_t maxItemsInAFile = 1000;
constexpr std::size_t maxItemNameBytes = 240;

struct Item {
    /// Empty if its text did not give one.
    std::string name;
    /// In its clean form, without the name.
    std::string body;

    std::string text() const { return (name.empty() ? "" : "name: " + name + "\n") + body; }
};

struct SourceLine {
    /// From 1, for messages.
    int number = 0;
    /// Trimmed, and with plain spaces for any other kind.
    std::string text;
    /// The line as it was written if it has a tab, for the cells of a spreadsheet.
    std::string tabbed = {};
};
using Source = std::vector<SourceLine>;

/// Takes any kind of line ending, and keeps blank lines.
Source linesOf(std::string_view text);

/// "Key: value", with the key in lower case and in plain signs.
struct KeyedLine {
    std::string key;
    std::string value;
};
std::optional<KeyedLine> keyedLine(std::string_view line);

/// What a file holds. If it has any fault, none of its items counts.
struct Reading {
    std::vector<Item> items = {};
    std::vector<Reason> faults = {};
    /// What the player should know about a choice that the reader had to make.
    std::vector<Reason> remarks = {};

    /// All the faults as one reason, if there are any.
    std::optional<Reason> refusal() const;
};

struct Collection {
    /// The setting that takes one, such as "level", and the terminal's command, such as "levels".
    std::string setting;
    std::string plural;
    const std::vector<Item>& (*builtIn)() = nullptr;
    /// Accepts only what can be played.
    Reading (*read)(const Source&) = nullptr;
    /// For an item that `read` gave: its keys in JSON lines, and its picture in a terminal.
    Record (*report)(const Item&) = nullptr;
    Drawing (*draw)(const Item&) = nullptr;

    /// Case does not matter. Null if there is none.
    const Item* findBuiltIn(std::string_view name) const;
    /// What a value of the setting stands for.
    Result<Item> itemFor(std::string_view value) const;
};

/// A setting's value as people should see it: for a whole item, its name.
std::string labelOf(std::string_view value);

} // namespace conquer
