#include "engine/core/fields.h"

namespace conquer {
namespace {

template <class T>
const T& expect(const Value& value, const char* complaint) {
    const T* held = std::get_if<T>(&value.data);
    require(held != nullptr, complaint);
    return *held;
}

} // namespace

const Field& kindOf(const Value& value) {
    const auto& record = expect<Record>(value, "expected a kind");
    require(record.size() == 1, "expected exactly one kind");
    return record.front();
}

namespace detail {

bool readFlag(const Value& value) {
    return expect<bool>(value, "expected true or false");
}

int readNumber(const Value& value, int min, int max) {
    const auto* word = std::get_if<Word>(&value.data);
    const std::int64_t number =
        word ? word->number : expect<std::int64_t>(value, "expected a number");
    require(number >= min && number <= max, "out of range");
    return static_cast<int>(number);
}

const std::string& readText(const Value& value, std::size_t size) {
    const auto& text = expect<std::string>(value, "expected text");
    require(text.size() <= size, "too long");
    return text;
}

const List& readList(const Value& value, std::size_t size) {
    const auto& list = expect<List>(value, "expected a list");
    require(list.size() <= size, "too many items");
    return list;
}

const Value* findField(const Value& value, int number, bool asList) {
    if (asList) {
        const auto& list = expect<List>(value, "expected a list");
        return number <= std::ssize(list) ? &list[number - 1] : nullptr;
    }
    for (const Field& field : expect<Record>(value, "expected fields")) {
        if (field.number == number) {
            return &field.value;
        }
    }
    return nullptr;
}

void rethrowInField(std::string_view name) {
    try {
        throw;
    } catch (const UnknownKind&) {
        throw;
    } catch (const Malformed& fault) {
        throw Malformed(std::string(name) + ": " + fault.what());
    }
}

} // namespace detail
} // namespace conquer
