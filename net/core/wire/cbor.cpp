#include "net/core/wire/cbor.h"

#include <QCborStreamReader>

#include <algorithm>
#include <limits>
#include <set>

namespace conquer::net {
namespace {

/// Qt's writer goes through a QIODevice for each item, which took a twelfth of a server's time.
class Writer {
public:
    std::string bytes;

    void write(const Value& value) { std::visit(*this, value.data); }

    void operator()(std::monostate /*nothing*/) { head(Simple, 22); }
    void operator()(bool flag) { head(Simple, flag ? 21 : 20); }
    void operator()(std::int64_t number) {
        head(number < 0 ? Negative : Unsigned, number < 0 ? ~number : number);
    }
    void operator()(const Word& word) { (*this)(std::int64_t{word.number}); }
    void operator()(const std::string& text) {
        // The round trip mends a broken character, which the reader would refuse.
        const QByteArray mended = QString::fromStdString(text).toUtf8();
        head(Text, mended.size());
        bytes.append(mended.constData(), mended.size());
    }
    void operator()(const List& list) {
        head(Array, list.size());
        for (const Value& item : list) {
            write(item);
        }
    }
    void operator()(const Record& record) {
        const bool isPacked = !record.empty() && record.front().packed;
        head(isPacked ? Array : Map, record.size());
        for (const Field& field : record) {
            if (!isPacked) {
                (*this)(std::int64_t{field.number});
            }
            write(field.value);
        }
    }

private:
    enum Major : std::uint8_t { Unsigned, Negative, Text = 3, Array, Map, Simple = 7 };

    /// In its shortest form: within the first byte, or in 1, 2, 4 or 8 more.
    void head(Major major, std::uint64_t number) {
        if (number < 24) {
            bytes.push_back(static_cast<char>(major << 5 | number));
            return;
        }
        const int width = number <= 0xFF ? 0 : number <= 0xFFFF ? 1 : number <= 0xFFFF'FFFF ? 2 : 3;
        bytes.push_back(static_cast<char>(major << 5 | (24 + width)));
        for (int shift = (8 << width) - 8; shift >= 0; shift -= 8) {
            bytes.push_back(static_cast<char>(number >> shift));
        }
    }
};

constexpr char badNumber[] = "a field's number is repeated or too large";

bool isEachOnce(const Record& record) {
    const auto isOutOfOrder = [](const Field& one, const Field& next) {
        return one.number >= next.number;
    };
    if (std::adjacent_find(record.begin(), record.end(), isOutOfOrder) == record.end()) {
        return true;
    }
    std::set<int> seen;
    return std::all_of(record.begin(), record.end(),
                       [&](const Field& field) { return seen.insert(field.number).second; });
}

class Reader {
public:
    explicit Reader(const QByteArray& bytes) : _reader(bytes), _size(bytes.size()) {}

    Value readAll() {
        Value value = read(0);
        require(_reader.currentOffset() == _size, "bytes follow the message");
        return value;
    }

private:
    Value read(int depth) {
        require(depth < maxNesting, "nested too deeply");
        require(_reader.isValid() && _reader.lastError() == QCborError::NoError, "not valid CBOR");
        if (_reader.isArray()) {
            return {readList(depth)};
        }
        if (_reader.isMap()) {
            return {readRecord(depth)};
        }
        if (_reader.isString()) {
            return {readText()};
        }
        Value value;
        if (_reader.isInteger()) {
            value.data = readInteger();
        } else if (_reader.isBool()) {
            value.data = _reader.toBool();
        }
        // Any other type reads as null, since it can only be in a field of a newer version.
        require(_reader.next(maxNesting), "cut short");
        return value;
    }

    std::int64_t readInteger() const {
        const quint64 size = _reader.isUnsignedInteger()
                                 ? _reader.toUnsignedInteger()
                                 : static_cast<quint64>(_reader.toNegativeInteger()) - 1;
        require(size <= quint64{std::numeric_limits<qint64>::max()}, "a number is too large");
        return _reader.toInteger();
    }

    std::string readText() {
        QString text;
        // The claimed length is checked first, because Qt allocates that much before reading.
        for (;;) {
            require(_reader.currentStringChunkSize() <= _size, "cut short");
            const auto chunk = _reader.readString();
            require(chunk.status != QCborStreamReader::Error, "not valid text");
            if (chunk.status == QCborStreamReader::EndOfString) {
                return text.toStdString();
            }
            text += chunk.data;
        }
    }

    List readList(int depth) {
        List list;
        list.reserve(likelyLength());
        require(_reader.enterContainer(), "cut short");
        while (_reader.hasNext()) {
            list.push_back(read(depth + 1));
        }
        leave();
        return list;
    }

    Record readRecord(int depth) {
        Record record;
        record.reserve(likelyLength());
        require(_reader.enterContainer(), "cut short");
        while (_reader.hasNext()) {
            require(_reader.isUnsignedInteger(), "a field has no number");
            const std::int64_t number = std::get<std::int64_t>(read(depth + 1).data);
            require(number <= std::numeric_limits<int>::max(), badNumber);
            record.push_back({static_cast<int>(number), {}, read(depth + 1)});
        }
        leave();
        require(isEachOnce(record), badNumber);
        return record;
    }

    /// A claimed length is believed only so far.
    std::size_t likelyLength() const {
        return _reader.isLengthKnown() ? std::min<quint64>(_reader.length(), 16) : 0;
    }

    void leave() {
        require(_reader.lastError() == QCborError::NoError && _reader.leaveContainer(),
                "cut short");
    }

    QCborStreamReader _reader;
    qsizetype _size;
};

} // namespace

QByteArray toCbor(const Value& value) {
    Writer writer;
    writer.bytes.reserve(256);
    writer.write(value);
    return QByteArray::fromStdString(writer.bytes);
}

Value fromCbor(const QByteArray& bytes) {
    return Reader(bytes).readAll();
}

} // namespace conquer::net
