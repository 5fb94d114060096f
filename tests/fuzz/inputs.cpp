#include "tests/fuzz/inputs.h"

#include "net/core/wire/cbor.h"
#include "tests/fuzz/target.h"

#include <QTemporaryFile>

namespace conquer::fuzz {
namespace {

constexpr char mark[] = "\xFF|\xFF";

} // namespace

QList<QByteArray> piecesOf(const QByteArray& input) {
    QList<QByteArray> pieces;
    qsizetype from = 0;
    for (qsizetype at = input.indexOf(mark); at >= 0; at = input.indexOf(mark, from)) {
        pieces.append(input.mid(from, at - from));
        from = at + qstrlen(mark);
    }
    return pieces << input.mid(from);
}

QByteArray inPieces(const QList<QByteArray>& pieces) {
    return pieces.join(mark);
}

List valuesOf(const QByteArray& input) {
    try {
        Value value = net::fromCbor(input);
        List* list = std::get_if<List>(&value.data);
        return list ? std::move(*list) : List();
    } catch (const Malformed&) {
        return {};
    }
}

QByteArray asInput(List values) {
    return net::toCbor({std::move(values)});
}

QString fileWith(const QByteArray& bytes) {
    static QTemporaryFile file;
    expect((file.isOpen() || file.open()) && file.seek(0) && file.write(bytes) == bytes.size() &&
           file.resize(bytes.size()));
    return file.fileName();
}

} // namespace conquer::fuzz
