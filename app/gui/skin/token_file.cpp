#include "app/gui/skin/token_file.h"

#include "app/gui/skin/token_values.h"
#include "engine/catalog.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextStream>

namespace conquer::gui {
namespace {

constexpr qsizetype maxTokenFileBytes = qsizetype{256} * 1024;

QString atLine(qsizetype line, const QString& sentence) {
    return tokenFileName + u':' + QString::number(line) + ": " + sentence;
}

/// Qt's parser keeps no lines, and of two equal keys it silently takes one.
QMap<QString, int> linesOfKeys(const QString& json, QStringList& problems) {
    static const QRegularExpression part(QStringLiteral(R"re("((?:[^"\\]|\\.)*+)"(\s*:)?|[{}])re"),
                                         QRegularExpression::DotMatchesEverythingOption);
    // Far more than any token's.
    constexpr qsizetype longestPlace = 100;
    QMap<QString, int> lines;
    QStringList places;
    QString last;
    int line = 1;
    qsizetype counted = 0;
    for (const QRegularExpressionMatch& found : part.globalMatch(json)) {
        line += static_cast<int>(
            QStringView(json).sliced(counted, found.capturedStart() - counted).count(u'\n'));
        counted = found.capturedStart();
        if (found.capturedView() == u"{") {
            places.append(places.isEmpty() ? QString() : last + u'/');
        } else if (found.capturedView() == u"}") {
            places.removeLast();
        } else if (found.hasCaptured(2)) {
            last = (places.back() + found.captured(1)).left(longestPlace);
            if (lines.contains(last)) {
                problems.append(atLine(line, u'“' + found.captured(1).left(40) +
                                                 "” is already on line " +
                                                 QString::number(lines[last]) + u'.'));
            }
            lines[last] = line;
        }
    }
    return lines;
}

/// From the least particular to the most.
QStringList placesFor(const QString& world, bool dark) {
    const QString theme = dark ? "dark/" : "light/";
    const QString own = "worlds/" + world + u'/';
    return {{}, theme, own, own + theme};
}

} // namespace

QStringList worldNames() {
    QStringList names{QStringLiteral("menus")};
    for (const Game* game : catalog()) {
        names.append(QString::fromStdString(game->info().id));
    }
    return names;
}

std::optional<TokenFile> TokenFile::read(const QByteArray& bytes, const SkinFiles& files,
                                         QStringList& problems) {
    if (bytes.size() > maxTokenFileBytes) {
        problems.append(tokenFileName + ": this file is at most 256 kB.");
        return std::nullopt;
    }
    const QByteArray json = QTextStream(bytes).readAll().toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (!document.isObject()) {
        problems.append(atLine(json.left(std::max(0, error.offset - 1)).count('\n') + 1,
                               document.isArray() ? "The tokens must be between { and }."
                                                  : "This is not JSON (" + error.errorString() +
                                                        "). Look for curly quotes, or a comma too "
                                                        "many or too few, here or just above."));
        return std::nullopt;
    }
    TokenFile file;
    file._lines = linesOfKeys(QString::fromUtf8(json), problems);
    file.readSection(document.object(), {}, files, problems);
    return file;
}

const TokenFile& TokenFile::builtIn() {
    static const TokenFile file = [] {
        QStringList problems;
        const std::optional<TokenFile> all = read(builtInFile(tokenFileName), {}, problems);
        for (const QString& problem : problems) {
            qWarning("The built-in %s", qUtf8Printable(problem));
        }
        return all.value_or(TokenFile());
    }();
    return file;
}

void TokenFile::readSection(const QJsonObject& section, const QString& place,
                            const SkinFiles& files, QStringList& problems) {
    const bool isInTheme = place.endsWith(u"dark/") || place.endsWith(u"light/");
    for (auto entry = section.begin(); entry != section.end(); ++entry) {
        const QString key = entry.key();
        const auto complain = [&](const QString& sentence) {
            problems.append(atLine(_lines.value(place + key, 1), key.left(40) + ": " + sentence));
        };
        if (place == u"worlds/" && !worldNames().contains(key)) {
            complain("There is no such world. They are " + worldNames().join(u", ") + u'.');
        } else if (place == u"worlds/" || (place.isEmpty() && key == u"worlds") ||
                   (!isInTheme && (key == u"dark" || key == u"light"))) {
            if (!entry->isObject()) {
                complain("What belongs to it must be between { and }.");
            }
            readSection(entry->toObject(), place + key + u'/', files, problems);
        } else if (place.isEmpty() && (key == u"name" || key == u"author")) {
            _values[key] = entry->toString();
        } else if (const auto token = readToken(key, *entry, files);
                   const auto* value = std::get_if<QVariant>(&token)) {
            _values[place + key] = *value;
        } else {
            complain(std::get<QString>(token));
        }
    }
}

void TokenFile::applyTo(QVariantMap& tokens, const QString& world, bool dark) const {
    for (const QString& place : placesFor(world, dark)) {
        for (const auto& [key, value] : _values.asKeyValueRange()) {
            if (key.startsWith(place) && key.indexOf(u'/', place.size()) < 0) {
                tokens[key.mid(place.size())] = value;
            }
        }
    }
}

int TokenFile::lineOf(const QString& token, const QString& world, bool dark) const {
    int line = 0;
    for (const QString& place : placesFor(world, dark)) {
        line = _values.contains(place + token) ? _lines.value(place + token) : line;
    }
    return line;
}

} // namespace conquer::gui
