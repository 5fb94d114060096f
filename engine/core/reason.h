// Reason is a translatable message for players, such as why a move was refused. Result holds either
// a value or a Reason.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace conquer {

/// An English sentence with %1 to %9 where its details go. The two travel apart, so that each
/// player's app can translate the sentence.
struct Reason {
    std::string text;
    std::vector<std::string> details;
    /// Sentences that follow it.
    std::vector<Reason> more = {};

    Reason then(const Reason& next) const;

    static void fields(auto& self, auto& field) {
        field(1, "text", self.text);
        field(2, "details", self.details);
        field(3, "more", self.more);
    }

    bool operator==(const Reason&) const = default;
};

/// The reason why something is not done, or nothing if it is.
using Refusal = std::optional<Reason>;

/// Makes a Reason. `text` is always a literal, so that it can be collected for translation.
template <class... Details>
Reason because(const char* text, const Details&... details) {
    [[maybe_unused]] const auto asText = []<class T>(const T& detail) {
        if constexpr (std::is_arithmetic_v<T>) {
            return std::to_string(detail);
        } else {
            return std::string(detail);
        }
    };
    return {text, {asText(details)...}};
}

/// Fills in the details, and adds what follows. A detail that itself holds "%1" stays as it is.
std::string spell(const Reason& reason);

template <class T>
class Result {
public:
    // NOLINTBEGIN(google-explicit-constructor): a function returns either of these as they are.
    Result(T value) : _held(std::move(value)) {}
    Result(Reason reason) : _held(std::move(reason)) {}
    // NOLINTEND(google-explicit-constructor)

    explicit operator bool() const { return _held.index() == 0; }
    T& operator*() { return std::get<T>(_held); }
    const T& operator*() const { return std::get<T>(_held); }
    const T* operator->() const { return &std::get<T>(_held); }
    const Reason& reason() const { return std::get<Reason>(_held); }

private:
    std::variant<T, Reason> _held;
};

} // namespace conquer
