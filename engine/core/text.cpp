#include "engine/core/text.h"

#include <charconv>

namespace conquer {

Words split(std::string_view line, std::string_view separators) {
    Words words;
    for (std::size_t start = line.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(separators, start);
        words.emplace_back(line.substr(start, end - start));
        start = line.find_first_not_of(separators, end);
    }
    return words;
}

std::string join(const Words& words, std::string_view separator) {
    std::string joined;
    for (const std::string& word : words) {
        joined += &word == words.data() ? "" : separator;
        joined += word;
    }
    return joined;
}

std::optional<int> parseNumber(std::string_view word) {
    int number = 0;
    const char* const end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, number);
    return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

} // namespace conquer
