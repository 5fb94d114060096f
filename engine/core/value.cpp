#include "engine/core/value.h"

namespace conquer {
namespace {

bool isBlank(const Value& value) {
    return std::visit(Overloaded{
                          [](std::monostate) { return true; },
                          [](bool flag) { return !flag; },
                          [](std::int64_t number) { return number == 0; },
                          [](const Word& word) { return word.number == 0; },
                          [](const auto& container) { return container.empty(); },
                      },
                      value.data);
}

/// 64-bit FNV-1a, fed in an order and byte order that no platform changes.
class Hash {
public:
    std::uint64_t result() const { return _hash; }

    void add(const Value& value) {
        addByte(value.data.index());
        std::visit([this](const auto& data) { this->add(data); }, value.data);
    }

private:
    void addByte(std::uint64_t byte) { _hash = (_hash ^ (byte & 0xffU)) * 0x100000001b3U; }

    void add(std::monostate /*null*/) {}
    void add(bool flag) { addByte(flag ? 1 : 0); }
    void add(const Word& word) { add(std::int64_t{word.number}); }

    void add(std::int64_t number) {
        for (int shift = 0; shift < 64; shift += 8) {
            addByte(static_cast<std::uint64_t>(number) >> shift);
        }
    }

    void add(const std::string& text) {
        add(static_cast<std::int64_t>(text.size()));
        for (const char letter : text) {
            addByte(static_cast<unsigned char>(letter));
        }
    }

    void add(const List& list) {
        add(static_cast<std::int64_t>(list.size()));
        for (const Value& item : list) {
            add(item);
        }
    }

    void add(const Record& record) {
        for (const Field& field : record) {
            if (field.digested && !isBlank(field.value)) {
                add(std::int64_t{field.number});
                add(field.value);
            }
        }
        add(std::int64_t{0});
    }

    std::uint64_t _hash = 0xcbf29ce484222325U;
};

} // namespace

std::string digest(const Value& value) {
    Hash hash;
    hash.add(value);
    std::string hex;
    for (int shift = 60; shift >= 0; shift -= 4) {
        hex += "0123456789abcdef"[(hash.result() >> shift) & 0xfU];
    }
    return hex;
}

} // namespace conquer
