// Turns structs into Values and back, from the one list of fields that each struct gives:
//
//     struct Linked {
//         static constexpr Word kind{12, "linked"};   // only for an alternative of a variant
//         Seat seat = 0;
//         static void fields(auto& self, auto& field) { field(1, "seat", self.seat, {.max = 3}); }
//     };
//
// A number is never reused. Reading skips unknown fields, leaves missing ones at their defaults,
// checks each field's limits, defaults too, and then calls the struct's `check()`, if it has one.
// An enum counts from 0 and names its values in a function `wordsOf(Enum)`. A struct with `asList`
// set is written as the list of its fields, such as [x, y], and may only ever grow at its end. One
// with `packed` set is such a list only on the wire, and keeps its names in JSON.
#pragma once

#include "engine/core/value.h"

#include <array>
#include <concepts>
#include <optional>

namespace conquer {

/// The bounds apply to every number, list and text inside the field, short of a nested struct.
/// The defaults leave room to add a few numbers without overflow.
struct Limits {
    int min = 0;
    int max = 500'000'000;
    std::size_t size = 1024;
    bool digested = true;
    /// A flag or an optional that is not written while it is unset, and so costs nothing until
    /// then.
    bool sparse = false;
};

/// Tells an alternative of a variant from its fields.
const Field& kindOf(const Value& value);

template <class T>
Value toValue(const T& source);
template <class T>
T fromValue(const Value& value, const Limits& limits = {});

namespace detail {

template <class T, template <class...> class Template>
inline constexpr bool is = false;
template <class... Ts, template <class...> class Template>
inline constexpr bool is<Template<Ts...>, Template> = true;

template <class T>
concept WrittenAsList = T::asList;
template <class T>
concept Packed = T::packed;

template <class T>
inline constexpr bool isArray = false;
template <class T, std::size_t size>
inline constexpr bool isArray<std::array<T, size>> = true;

bool readFlag(const Value& value);
int readNumber(const Value& value, int min, int max);
const std::string& readText(const Value& value, std::size_t size);
const List& readList(const Value& value, std::size_t size);
const Value* findField(const Value& value, int number, bool asList);
[[noreturn]] void rethrowInField(std::string_view name);

struct FieldWriter {
    Record record;

    template <class T>
    void operator()(int number, std::string_view name, const T& member, const Limits& limits = {}) {
        if constexpr (std::same_as<T, bool> || is<T, std::optional>) {
            if (limits.sparse && !member) {
                return;
            }
        }
        record.push_back({number, name, toValue(member), limits.digested});
    }
};

struct ListWriter {
    List list;

    template <class T>
    void operator()(int /*number*/, std::string_view /*name*/, const T& member,
                    const Limits& /*limits*/ = {}) {
        list.push_back(toValue(member));
    }
};

struct FieldCounter {
    std::size_t count = 0;

    template <class T>
    void operator()(int /*number*/, std::string_view /*name*/, const T& /*member*/,
                    const Limits& /*limits*/ = {}) {
        ++count;
    }
};

struct FieldReader {
    const Value& value;
    bool asList = false;

    template <class T>
    void operator()(int number, std::string_view name, T& member, const Limits& limits = {}) const {
        const Value* found = findField(value, number, asList);
        try {
            // Leaving a field out must not be a way round its limits.
            const Value absent = found ? Value{} : toValue(member);
            member = fromValue<T>(found ? *found : absent, limits);
        } catch (const Malformed&) {
            rethrowInField(name);
        }
    }
};

template <class T>
Value writeStruct(const T& source) {
    FieldCounter fields;
    T::fields(source, fields);
    if constexpr (WrittenAsList<T>) {
        ListWriter writer;
        writer.list.reserve(fields.count);
        T::fields(source, writer);
        return {std::move(writer.list)};
    } else {
        FieldWriter writer;
        writer.record.reserve(fields.count);
        T::fields(source, writer);
        for (Field& field : writer.record) {
            field.packed = Packed<T>;
        }
        return {std::move(writer.record)};
    }
}

template <class T>
T readStruct(const Value& value) {
    T target;
    const FieldReader reader{value, WrittenAsList<T> ||
                                        (Packed<T> && std::holds_alternative<List>(value.data))};
    T::fields(target, reader);
    if constexpr (requires { target.check(); }) {
        target.check();
    }
    return target;
}

template <class Variant, std::size_t index = 0>
Variant readAlternative(const Field& kind) {
    if constexpr (index == std::variant_size_v<Variant>) {
        throw UnknownKind("kind " + std::to_string(kind.number) + " is unknown");
    } else {
        using Alternative = std::variant_alternative_t<index, Variant>;
        if (kind.number == Alternative::kind.number) {
            return readStruct<Alternative>(kind.value);
        }
        return readAlternative<Variant, index + 1>(kind);
    }
}

} // namespace detail

template <class T>
Value toValue(const T& source) {
    if constexpr (std::same_as<T, Value>) {
        return source;
    } else if constexpr (std::same_as<T, bool> || std::same_as<T, std::string>) {
        return {source};
    } else if constexpr (std::same_as<T, int>) {
        return {std::int64_t{source}};
    } else if constexpr (std::is_enum_v<T>) {
        return {Word{static_cast<int>(source), wordsOf(T{}).at(static_cast<std::size_t>(source))}};
    } else if constexpr (detail::is<T, std::optional>) {
        return source ? toValue(*source) : Value{};
    } else if constexpr (detail::is<T, std::vector> || detail::isArray<T>) {
        List list;
        list.reserve(source.size());
        for (const auto& item : source) {
            list.push_back(toValue(item));
        }
        return {std::move(list)};
    } else if constexpr (detail::is<T, std::variant>) {
        Record record;
        std::visit(
            [&]<class Alternative>(const Alternative& held) {
                record.push_back({Alternative::kind.number, Alternative::kind.name, toValue(held)});
            },
            source);
        return {std::move(record)};
    } else {
        return detail::writeStruct(source);
    }
}

/// Throws Malformed.
template <class T>
T fromValue(const Value& value, const Limits& limits) {
    if constexpr (std::same_as<T, Value>) {
        return value;
    } else if constexpr (std::same_as<T, bool>) {
        return detail::readFlag(value);
    } else if constexpr (std::same_as<T, std::string>) {
        return detail::readText(value, limits.size);
    } else if constexpr (std::same_as<T, int>) {
        return detail::readNumber(value, limits.min, limits.max);
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(
            detail::readNumber(value, 0, static_cast<int>(wordsOf(T{}).size()) - 1));
    } else if constexpr (detail::is<T, std::optional>) {
        if (std::holds_alternative<std::monostate>(value.data)) {
            return std::nullopt;
        }
        return fromValue<typename T::value_type>(value, limits);
    } else if constexpr (detail::is<T, std::vector>) {
        T items;
        for (const Value& item : detail::readList(value, limits.size)) {
            items.push_back(fromValue<typename T::value_type>(item, limits));
        }
        return items;
    } else if constexpr (detail::isArray<T>) {
        T items;
        const List& list = detail::readList(value, items.size());
        require(list.size() == items.size(), "too few items");
        for (std::size_t place = 0; place < items.size(); ++place) {
            items[place] = fromValue<typename T::value_type>(list[place], limits);
        }
        return items;
    } else if constexpr (detail::is<T, std::variant>) {
        return detail::readAlternative<T>(kindOf(value));
    } else {
        return detail::readStruct<T>(value);
    }
}

} // namespace conquer
