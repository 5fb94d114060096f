#include "tests/fuzz/mutation.h"

#include "engine/core/fields.h"

#include <random>

namespace conquer::fuzz {
namespace {

using Chance = std::minstd_rand;

constexpr auto edges =
    std::to_array<std::int64_t>({0, 1, -1, 2, 3, 7, 31, 32, 255, 1000, 65'535, 1'000'000,
                                 -1'000'000, Limits{}.max, -Limits{}.max});

/// Walks down from the root, so that a long list does not draw all the attention.
Value& pick(Value& value, Chance& chance) {
    auto* list = std::get_if<List>(&value.data);
    auto* record = std::get_if<Record>(&value.data);
    const std::size_t size = list ? list->size() : record ? record->size() : 0;
    if (size == 0 || chance() % 12 == 0) {
        return value;
    }
    const std::size_t place = chance() % size;
    return pick(list ? (*list)[place] : (*record)[place].value, chance);
}

template <class Items>
void reshape(Items& items, const Value& donor, Chance& chance) {
    const auto any = [&] { return items.begin() + static_cast<int>(chance() % items.size()); };
    const auto kind = items.empty() ? 0 : chance() % 5;
    if (kind == 1) {
        items.erase(any());
    } else if (kind == 2) {
        items.erase(any(), items.end());
    } else if constexpr (std::same_as<Items, List>) {
        if (kind == 3) {
            std::iter_swap(any(), any());
        } else {
            items.push_back(items.empty() ? donor : *any());
        }
    } else if (const int number = static_cast<int>(chance() % 32); kind == 3) {
        any()->number = number;
    } else {
        items.push_back({number, {}, donor});
    }
}

} // namespace

void mutate(Value& tree, unsigned seed) {
    Chance chance(seed);
    const Value donor = pick(tree, chance);
    Value& value = pick(tree, chance);
    if (chance() % 16 == 0) {
        value = chance() % 2 == 0 ? donor : Value{};
        return;
    }
    const auto near = static_cast<std::int64_t>(chance() % 9) - 4;
    if (auto* number = std::get_if<std::int64_t>(&value.data)) {
        const std::int64_t tame = *number % Limits{}.max;
        *number = std::array{edges.at(chance() % edges.size()), tame + near, tame * near,
                             static_cast<std::int64_t>(chance() % 64)}
                      .at(chance() % 4);
    } else if (auto* flag = std::get_if<bool>(&value.data)) {
        *flag = !*flag;
    } else if (auto* text = std::get_if<std::string>(&value.data)) {
        const auto* other = std::get_if<std::string>(&donor.data);
        *text = near < -2 ? "" : near > 2 ? *text + *text : other ? *other : std::to_string(near);
    } else if (auto* list = std::get_if<List>(&value.data)) {
        reshape(*list, donor, chance);
    } else if (auto* record = std::get_if<Record>(&value.data)) {
        reshape(*record, donor, chance);
    } else {
        value = near > 0 ? Value{near} : donor;
    }
}

} // namespace conquer::fuzz
