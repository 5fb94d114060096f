#include "app/store/ini_file.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QUrl>

#include <optional>
#include <utility>

namespace conquer::store {
namespace {

QString iniName(const QString& spelled) {
    return QUrl::fromPercentEncoding(spelled.trimmed().toUtf8()).replace(u'\\', u'/');
}

QString spellIniName(const QString& name) {
    return QString::fromLatin1(QUrl::toPercentEncoding(name, "/")).replace(u'/', u'\\');
}

QString unescaped(const QString& text) {
    static const QRegularExpression escape(QStringLiteral(R"(\\(?:x([\da-fA-F]{1,4})|(.))|")"));
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.capturedLength(1) > 0) {
            plain += QChar(match.captured(1).toUShort(nullptr, 16));
        } else {
            plain +=
                match.captured(2).replace(u'n', u'\n').replace(u'r', u'\r').replace(u't', u'\t');
        }
    }
    plain += text.mid(done);
    return plain.startsWith(u"@@") ? plain.mid(1) : plain;
}

/// Nothing if a quote is not closed.
std::optional<QStringList> partsOf(const QString& value) {
    QStringList parts;
    bool isQuoted = false;
    qsizetype start = 0;
    qsizetype at = 0;
    for (; at < value.size() && (isQuoted || value[at] != u';'); ++at) {
        if (value[at] == u'\\') {
            ++at;
        } else if (value[at] == u'"') {
            isQuoted = !isQuoted;
        } else if (value[at] == u',' && !isQuoted) {
            parts.append(unescaped(value.mid(start, at - start).trimmed()));
            start = at + 1;
        }
    }
    parts.append(unescaped(value.mid(start, at - start).trimmed()));
    return isQuoted ? std::nullopt : std::optional(parts);
}

QString spellIniValue(QString text) {
    static const QRegularExpression controls(QStringLiteral(R"([\x00-\x1f])"));
    static const QRegularExpression needsQuotes(QStringLiteral(R"([;,=]|^\s|\s$)"));
    text.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(controls, " ");
    if (text.startsWith(u'@')) {
        text.prepend(u'@');
    }
    return text.contains(needsQuotes) ? u'"' + text + u'"' : text;
}

} // namespace

IniFile readIni(const QString& path, bool isEditedByHand) {
    static const QRegularExpression lineBreak(QStringLiteral(R"(\r\n?|\n)"));
    static const QRegularExpression noText(QStringLiteral(R"([\x00-\x08\x0e-\x1f])"));
    static const QRegularExpression heading(QStringLiteral(R"(^\[([^\]]*)\]\s*([;#].*)?$)"));
    QFile file(path);
    if (!file.exists()) {
        return {};
    }
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(maxIniBytes) : QByteArray();
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                          QStringDecoder::Flag::Stateless);
    QStringList lines = QString(decode(bytes)).split(lineBreak);
    IniFile ini{{}, file.size() > maxIniBytes, file.isOpen() && bytes.isEmpty()};
    if (!isEditedByHand || ini.isDamaged) {
        ini.isDamaged |=
            !lines.takeLast().isEmpty() || lines.isEmpty() || !lines.last().contains(u'=');
    }
    QString section;
    for (const QString& untrimmed : std::as_const(lines)) {
        const QString line = untrimmed.trimmed();
        const qsizetype equals = line.indexOf(u'=');
        const std::optional<QStringList> parts = partsOf(line.mid(equals + 1));
        // A sound file may hold the replacement character too, as in a name that came that way.
        if (line.contains(noText) ||
            (decode.hasError() && line.contains(QChar::ReplacementCharacter))) {
            ini.isDamaged = true;
            section = IniEntry::lostSection;
        } else if (const QRegularExpressionMatch match = heading.match(line); match.hasMatch()) {
            section = iniName(match.captured(1));
            section = section.compare(u"General", Qt::CaseInsensitive) == 0 ? QString() : section;
        } else if (line.isEmpty() || line.startsWith(u';') || line.startsWith(u'#')) {
            continue;
        } else if (equals > 0 && parts) {
            ini.entries.append({section, iniName(line.left(equals)), *parts});
        } else {
            ini.isDamaged = true;
        }
    }
    ini.isDamaged |= ini.entries.isEmpty();
    return ini;
}

QByteArray spellIni(const QList<IniEntry>& entries) {
    QString text;
    std::optional<QString> section;
    for (const IniEntry& entry : entries) {
        if (std::exchange(section, entry.section) != entry.section) {
            text += (text.isEmpty() ? "[" : "\n[") +
                    (entry.section.isEmpty() ? "General" : spellIniName(entry.section)) + "]\n";
        }
        text += spellIniName(entry.key) + u'=' + spellIniValue(entry.text()) + u'\n';
    }
    return text.toUtf8();
}

} // namespace conquer::store
