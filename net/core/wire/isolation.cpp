#include "net/core/wire/isolation.h"

#include "net/core/wire/plain_text.h"

#include <QList>

#include <algorithm>

namespace conquer::net {
namespace {

/// FIRST STRONG ISOLATE and POP DIRECTIONAL ISOLATE.
constexpr char16_t opensIsolate = 0x2068;
constexpr char16_t closesIsolate = 0x2069;

/// Arabic digits count, because two numbers of them change places just as words do.
bool isRightToLeft(char32_t letter) {
    const QChar::Direction direction = QChar::direction(letter);
    return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN;
}

bool affectsDirection(char32_t letter) {
    return isRightToLeft(letter) || isDirectionControl(letter);
}

} // namespace

QString isolated(const QString& text) {
    if (std::ranges::none_of(text.toUcs4(), affectsDirection)) {
        return text;
    }
    QString line = plainLine(text);
    for (int depth = 0; const char32_t letter : line.toUcs4()) {
        depth += int{letter == opensIsolate} - int{letter == closesIsolate};
        if (depth == 0 && isRightToLeft(letter)) {
            return QChar(opensIsolate) + line + QChar(closesIsolate);
        }
    }
    return line;
}

std::string isolated(const std::string& text) {
    return isolated(QString::fromStdString(text)).toStdString();
}

std::string spellIsolated(const Reason& reason) {
    Reason first{reason.text, {}};
    for (const std::string& detail : reason.details) {
        first.details.push_back(isolated(detail));
    }
    std::string spelled = spell(first);
    for (const Reason& next : reason.more) {
        spelled += " " + spellIsolated(next);
    }
    return spelled;
}

QString plainLine(const QString& text) {
    QString line;
    qsizetype depth = 0;
    qsizetype from = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool opens = text[at] == opensIsolate;
        if (opens || (text[at] == closesIsolate && depth > 0)) {
            line += plainText(text.sliced(from, at - from)) + text[at];
            depth += opens ? 1 : -1;
            from = at + 1;
        }
    }
    return line + plainText(text.sliced(from)) + QString(depth, QChar(closesIsolate));
}

} // namespace conquer::net
