#include "net/bluetooth/packet_compressor.h"

#include "net/core/wire/cbor.h"
#include "net/core/wire/limits.h"
#include "net/core/wire/packet.h"

#include <bit>
#include <limits>

namespace conquer::net {
namespace {

using Place = std::uint32_t;

constexpr std::size_t oddsKept = 1U << 17U;
constexpr std::size_t trendsKept = 1U << 12U;
/// Odds follow about this many of the latest bits.
constexpr int memory = 48;
/// Of a number's digits, this many from the top are learnt. The rest are noise.
constexpr int digitsLearnt = 5;
/// Numbers further along a list than this share a place.
constexpr Place placesInList = 12;

enum class Shape : unsigned { Null, False, True, Number, Text, List, Record };
/// The things that are written about one place.
enum Aspect : Place { OfShape = 1, OfPlain, OfStep, OfSize, OfLetter, OfKey, OfField, OfItem };

Place within(Place place, Place step) {
    const Place mixed = (place ^ (step + 0x9E37'79B9U)) * 0x85EB'CA6BU;
    return (mixed ^ (mixed >> 15U)) * 0xC2B2'AE35U;
}

/// Small numbers of either sign become small unsigned ones.
std::uint64_t fold(std::uint64_t number) {
    return (number << 1U) ^ (0 - (number >> 63U));
}

std::uint64_t unfold(std::uint64_t folded) {
    return (folded >> 1U) ^ (0 - (folded & 1U));
}

/// A binary arithmetic coder. Writing and reading share one path, so that they cannot disagree.
class Coder {
public:
    Coder() = default;
    explicit Coder(const QByteArray& bytes) : _isReading(true), _bytes(bytes) {
        for (int count = 0; count < 4; ++count) {
            shiftIn();
        }
    }

    bool isReading() const { return _isReading; }

    /// Writes the bit that it is given, or ignores that and reads one.
    bool code(bool bit, std::uint32_t oddsOfOne) {
        const auto middle =
            _low + static_cast<std::uint32_t>((std::uint64_t{_high - _low} * oddsOfOne) >> 16U);
        bit = _isReading ? _point <= middle : bit;
        (bit ? _high : _low) = bit ? middle : middle + 1;
        while ((_low ^ _high) >> 24U == 0) {
            if (_isReading) {
                shiftIn();
            } else {
                _bytes += static_cast<char>(_low >> 24U);
            }
            _low <<= 8U;
            _high = (_high << 8U) | 0xFFU;
        }
        return bit;
    }

    /// The reader supplies zeros after the end, so one more byte always settles it.
    QByteArray finish() const { return _bytes + static_cast<char>(_high >> 24U); }

private:
    void shiftIn() {
        require(_at < _bytes.size() + 3, "a packet is cut short");
        _point = (_point << 8U) | (_at < _bytes.size() ? static_cast<uchar>(_bytes[_at]) : 0U);
        ++_at;
    }

    bool _isReading = false;
    QByteArray _bytes;
    qsizetype _at = 0;
    std::uint32_t _low = 0;
    std::uint32_t _high = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t _point = 0;
};

/// One pass over a value: it is written as it stands, or filled in as it is read.
class Walk {
public:
    Walk(Coder& coder, std::vector<PacketCompressor::Odds>& odds,
         std::vector<PacketCompressor::Trend>& trends)
        : _coder(coder), _odds(odds), _trends(trends) {}

    void value(Value& held, Place place, int depth) {
        require(depth < maxNesting + 2, "nested too deeply");
        const Place after = within(within(place, OfShape), static_cast<Place>(_lastShape));
        _lastShape = static_cast<Shape>(digits(static_cast<unsigned>(shapeOf(held)), 3, after));
        switch (_lastShape) {
        case Shape::Null:
            return;
        case Shape::False:
        case Shape::True:
            held.data = _lastShape == Shape::True;
            return;
        case Shape::Number:
            return number(as<std::int64_t>(held), place);
        case Shape::Text:
            return text(as<std::string>(held), place);
        case Shape::List:
            return list(as<List>(held), place, depth);
        case Shape::Record:
            return record(as<Record>(held), place, depth);
        }
        throw Malformed("a value has no known shape");
    }

private:
    static Shape shapeOf(const Value& held) {
        return std::visit(Overloaded{[](bool flag) { return flag ? Shape::True : Shape::False; },
                                     [](std::int64_t) { return Shape::Number; },
                                     [](const std::string&) { return Shape::Text; },
                                     [](const List&) { return Shape::List; },
                                     [](const Record&) { return Shape::Record; },
                                     [](const auto&) { return Shape::Null; }},
                          held.data);
    }

    template <class Kind>
    Kind& as(Value& held) const {
        return _coder.isReading() ? held.data.emplace<Kind>() : std::get<Kind>(held.data);
    }

    bool bit(bool set, Place place) {
        PacketCompressor::Odds& odds = _odds[(place >> 8U) % oddsKept];
        set = _coder.code(set, odds.ofOne);
        const int towards = set ? 65'500 : 36;
        odds.ofOne = static_cast<std::uint16_t>(odds.ofOne +
                                                (2 * (towards - odds.ofOne) / (2 * odds.seen + 3)));
        odds.seen = static_cast<std::uint8_t>(std::min(odds.seen + 1, memory));
        return set;
    }

    /// The lowest `count` binary digits, each learnt in the light of those above it.
    std::uint64_t digits(std::uint64_t given, int count, Place place, int learnt = 8) {
        std::uint64_t taken = 0;
        for (int done = 0; done < count; ++done) {
            const bool set = ((given >> (count - 1 - done)) & 1U) != 0;
            const bool coded =
                done < learnt ? bit(set, within(place, static_cast<Place>(taken) | (1U << done)))
                              : _coder.code(set, 1U << 15U);
            taken = (taken << 1U) | (coded ? 1U : 0U);
        }
        return taken;
    }

    /// Its length in digits, in groups of four so that short ones cost little unlearnt, and then
    /// the digits after the first.
    std::uint64_t magnitude(std::uint64_t given, Place place) {
        const auto givenWidth = static_cast<unsigned>(std::bit_width(given));
        unsigned group = 0;
        while (group < 16 && bit(givenWidth / 4 > group, within(place, group))) {
            ++group;
        }
        const auto width =
            static_cast<int>((4 * group) + digits(givenWidth % 4, 2, within(place, 32 + group)));
        require(width <= 64, "a number is too large");
        return width == 0 ? 0
                          : (std::uint64_t{1} << (width - 1)) |
                                digits(given, width - 1, within(place, 64 + width), digitsLearnt);
    }

    std::size_t size(std::size_t given, Place place) {
        const std::uint64_t count = magnitude(given, within(place, OfSize));
        // Each item would take a byte at least of the packet that this stands for.
        require(!_coder.isReading() || count <= _itemsLeft, "a packet is over the size limit");
        _itemsLeft -= count;
        return count;
    }

    /// Ticks and counts are written as steps from the last, and the rest as they are.
    void number(std::int64_t& held, Place place) {
        PacketCompressor::Trend& trend = _trends[(place >> 8U) % trendsKept];
        const bool steps = trend.stepBits + 16 < trend.plainBits;
        const std::uint64_t base = steps ? trend.last : 0;
        const std::uint64_t now =
            base + unfold(magnitude(fold(static_cast<std::uint64_t>(held) - base),
                                    within(place, steps ? OfStep : OfPlain)));
        const auto follow = [](int& average, std::uint64_t latest) {
            average += (2 * static_cast<int>(std::bit_width(fold(latest)))) - (average / 8);
        };
        follow(trend.plainBits, now);
        follow(trend.stepBits, now - std::exchange(trend.last, now));
        held = static_cast<std::int64_t>(now);
    }

    void text(std::string& held, Place place) {
        held.resize(size(held.size(), place));
        for (char& letter : held) {
            letter = static_cast<char>(digits(static_cast<uchar>(letter), 8, within(0, OfLetter)));
        }
    }

    void list(List& held, Place place, int depth) {
        const std::size_t count = size(held.size(), place);
        // Only numbers move the place along: [x, y] has two, and a list of such pairs has one.
        Place numbers = 0;
        for (std::size_t index = 0; index < count; ++index) {
            Value& item = _coder.isReading() ? held.emplace_back() : held[index];
            value(item, within(within(place, OfItem), numbers), depth + 1);
            numbers += shapeOf(item) == Shape::Number && numbers < placesInList ? 1 : 0;
        }
    }

    void record(Record& held, Place place, int depth) {
        const std::size_t count = size(held.size(), place);
        Place key = 0;
        for (std::size_t index = 0; index < count; ++index) {
            Field& field = _coder.isReading() ? held.emplace_back() : held[index];
            // Fields nearly always count up by one.
            key += 1 + static_cast<Place>(magnitude(static_cast<Place>(field.number) - key - 1,
                                                    within(within(place, OfKey), key)));
            field.number = static_cast<int>(key);
            value(field.value, within(within(place, OfField), key), depth + 1);
        }
    }

    Coder& _coder;
    std::vector<PacketCompressor::Odds>& _odds;
    std::vector<PacketCompressor::Trend>& _trends;
    Shape _lastShape = Shape::Null;
    std::uint64_t _itemsLeft = maxPacketBytes;
};

quint32 countIn(const Value& value) {
    const auto* number = std::get_if<std::int64_t>(&value.data);
    require(number != nullptr, "a packet has no number");
    return static_cast<quint32>(*number);
}

} // namespace

PacketCompressor::PacketCompressor() : _odds(oddsKept), _trends(trendsKept) {}

QByteArray PacketCompressor::compress(const QByteArray& packet) {
    const Packet parts = Packet::read(packet);
    List fields{{std::int64_t{parts.number}}, {std::int64_t{parts.acknowledged}}};
    if (!parts.body.isEmpty()) {
        fields.push_back(fromCbor(parts.body));
    }
    Value whole{Record{{static_cast<int>(parts.type), {}, {std::move(fields)}}}};
    Coder coder;
    Walk(coder, _odds, _trends).value(whole, 0, 0);
    return coder.finish();
}

QByteArray PacketCompressor::decompress(const QByteArray& compressed) {
    Value whole;
    Coder coder(compressed);
    Walk(coder, _odds, _trends).value(whole, 0, 0);
    const auto* choice = std::get_if<Record>(&whole.data);
    // Nothing may be left over, since a sender is charged by the size of the packet that results.
    const auto* fields =
        choice && choice->size() == 1 ? std::get_if<List>(&choice->front().value.data) : nullptr;
    require(fields && (fields->size() == 2 || fields->size() == 3), "that is no packet");
    const QByteArray body = fields->size() > 2 ? toCbor((*fields)[2]) : QByteArray();
    require(body.size() <= maxPacketBytes, "a packet is over the size limit");
    return Packet{static_cast<Packet::Type>(choice->front().number), countIn((*fields)[0]), body,
                  countIn((*fields)[1])}
        .write();
}

} // namespace conquer::net
