#include "net/http/request.h"

#include <algorithm>

namespace conquer::http {
namespace {

bool isVisible(char letter) {
    return letter > ' ' && letter < '\x7f';
}

bool isWord(const QByteArray& text) {
    return !text.isEmpty() && std::ranges::all_of(text, isVisible);
}

bool isControl(char letter) {
    return letter != '\t' && static_cast<uchar>(letter) < ' ';
}

} // namespace

QByteArrayList Request::list(const QByteArray& name) const {
    QByteArrayList items;
    for (const QByteArray& item : header(name).toLower().split(',')) {
        items.append(item.trimmed());
    }
    items.removeAll(QByteArray());
    return items;
}

std::optional<qsizetype> headLength(const QByteArray& bytes) {
    for (qsizetype at = bytes.indexOf('\n'); at >= 0; at = bytes.indexOf('\n', at + 1)) {
        const QByteArrayView rest = QByteArrayView(bytes).sliced(at + 1);
        if (rest.startsWith("\n") || rest.startsWith("\r\n")) {
            return at + (rest.front() == '\n' ? 2 : 3);
        }
    }
    return std::nullopt;
}

std::optional<Request> parseRequest(const QByteArray& head) {
    QByteArrayList lines = QByteArray(head).replace("\r\n", "\n").split('\n');
    const QByteArrayList words = lines.takeFirst().split(' ');
    if (words.size() != 3 || !std::ranges::all_of(words, isWord) || !words[1].startsWith('/') ||
        !words[2].startsWith("HTTP/1.")) {
        return std::nullopt;
    }
    Request request{words[0], words[1].split('?').front()};
    lines.removeAll(QByteArray());
    for (const QByteArray& line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        if (colon < 0 || !isWord(line.left(colon)) || std::ranges::any_of(line, isControl)) {
            return std::nullopt;
        }
        QByteArray& value = request.headers[line.left(colon).toLower()];
        value += (value.isEmpty() ? "" : ", ") + line.mid(colon + 1).trimmed();
    }
    return request;
}

} // namespace conquer::http
