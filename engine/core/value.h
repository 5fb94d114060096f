// Value is a dynamically typed tree, like JSON. The engine's structs are converted to it on their
// way to wire bytes, JSON or a digest.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace conquer {

struct Value;
struct Field;

/// One of a fixed set. It travels as its number and prints as its name.
struct Word {
    int number = 0;
    std::string_view name;
};

using List = std::vector<Value>;
using Record = std::vector<Field>;

struct Value {
    std::variant<std::monostate, bool, std::int64_t, std::string, Word, List, Record> data;
};

/// Names are string literals. A field that was read from the wire has only its number.
struct Field {
    int number = 0;
    std::string_view name;
    Value value;
    bool digested = true;
    /// Its record travels as a list.
    bool packed = false;
};

/// Thrown when data from outside cannot be what it claims to be.
struct Malformed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Thrown for a kind of message, action or event that a newer version may know.
struct UnknownKind : Malformed {
    using Malformed::Malformed;
};

inline void require(bool holds, const char* complaint) {
    if (!holds) {
        throw Malformed(complaint);
    }
}

/// Sixteen hex digits that tell two values apart. It detects accidents, not forgery. Fields that
/// are zero or empty do not count, so adding a field leaves the digests of old matches alone.
std::string digest(const Value& value);

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace conquer
