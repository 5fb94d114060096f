#include "app/gui/skin/skin.h"

#include "app/gui/skin/picture_check.h"
#include "app/gui/skin/token_values.h"

#include <QCborMap>
#include <QCryptographicHash>
#include <QFontDatabase>
#include <QRegularExpression>

namespace conquer::gui {
namespace {

QByteArray packed(const SkinFiles& files) {
    QCborMap map;
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        map[path] = bytes;
    }
    return map.toCborValue().toCbor();
}

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(16).toHex();
}

/// Empty if it is not a font. Text may still be showing in an earlier one, so none is ever removed.
QString familyOf(const QByteArray& font) {
    static QHash<QString, QString> known;
    const QString digest = digestOf(font);
    if (!known.contains(digest)) {
        const int id = QFontDatabase::addApplicationFontFromData(font);
        known[digest] = QFontDatabase::applicationFontFamilies(id).value(0);
    }
    return known[digest];
}

/// QML takes a misspelt colour in an expression without a word, and draws it black.
void checkColoursIn(const QString& path, const QByteArray& code, QStringList& problems) {
    static const QRegularExpression binding(QStringLiteral(
        R"re((?:\bcolor>? +\w+|(?:[cC]olor|\bink|\bfill|\boutline)\b) *(:[^;}]*))re"));
    // A word may be anything, unless it is the whole value or one of a choice.
    static const QRegularExpression colour(
        QStringLiteral(R"re((?|["'](#\w+)["']|[?:] *["'](\w+)["'](?! *[=!]=)))re"));
    const QStringList lines = QString::fromUtf8(code).split(u'\n');
    for (qsizetype line = 0; line < lines.size(); ++line) {
        const QString value =
            binding.match(lines[line].section(QStringLiteral("//"), 0, 0)).captured(1);
        for (const QRegularExpressionMatch& found : colour.globalMatch(value)) {
            if (!isColour(found.captured(1))) {
                problems.append(path + u':' + QString::number(line + 1) + ": “" +
                                found.captured(1) + "” is not a colour.");
            }
        }
    }
}

} // namespace

std::optional<Skin> Skin::read(const QString& folder, QStringList& problems) {
    std::optional<SkinFiles> files = readSkinFolder(folder, problems);
    return files ? check(std::move(*files), problems) : std::nullopt;
}

std::optional<Skin> Skin::fromHost(const QByteArray& packed, QStringList& problems) {
    const QCborValue sent =
        packed.size() <= 2 * maxGuestSkinBytes ? QCborValue::fromCbor(packed) : QCborValue();
    if (!sent.isMap()) {
        problems.append(QStringLiteral("The host's skin cannot be read."));
        return std::nullopt;
    }
    SkinFiles files;
    for (const QCborMap map = sent.toMap(); const auto& [key, value] : map) {
        const QString path = key.toString();
        if (const QByteArray bytes = value.toByteArray();
            (path == tokenFileName || isPicture(path)) && bytes.size() <= maxGuestPictureBytes) {
            files[path] = bytes;
        }
    }
    return check(std::move(files), problems);
}

std::optional<Skin> Skin::check(SkinFiles files, QStringList& problems) {
    Skin skin;
    SkinFiles code;
    for (auto file = files.begin(); file != files.end();) {
        std::optional<QString> refusal;
        if (isPicture(file.key())) {
            refusal = refusePicture(file.key(), *file);
        } else if (isFont(file.key()) && (skin._families[file.key()] = familyOf(*file)).isEmpty()) {
            refusal = file.key() + ": this is not a whole font.";
        } else if (isCode(file.key())) {
            checkColoursIn(file.key(), code[file.key()] = *file, problems);
        }
        if (refusal) {
            problems.append(*refusal);
        }
        file = refusal ? files.erase(file) : std::next(file);
    }
    if (files.contains(tokenFileName)) {
        const std::optional<TokenFile> tokens =
            TokenFile::read(files[tokenFileName], files, problems);
        if (!tokens) {
            return std::nullopt;
        }
        skin._tokens = *tokens;
    }
    skin._digest = digestOf(packed(files));
    skin._codeDigest = code.isEmpty() ? QString() : digestOf(packed(code));
    skin._files = std::move(files);
    return skin;
}

QByteArray Skin::forGuests(QStringList& leftOut) const {
    SkinFiles sent;
    qsizetype bytes = 0;
    for (const auto& [path, contents] : _files.asKeyValueRange()) {
        // Anything else in the folder may be private.
        const bool isUsed = isPicture(path) && (_tokens.names(path) || !builtInFile(path).isNull());
        if (isUsed && (contents.size() > maxGuestPictureBytes ||
                       bytes + contents.size() > maxGuestSkinBytes)) {
            leftOut.append(path + ": browsers get pictures of up to 1 MB each and 4 MB in all, so "
                                  "they show the built-in one.");
        } else if (isUsed || path == tokenFileName) {
            bytes += (sent[path] = contents).size();
        }
    }
    return sent.isEmpty() ? QByteArray() : packed(sent);
}

QByteArray Skin::file(const QString& path) const {
    return _files.contains(path) ? _files[path] : builtInFile(path);
}

QVariantMap Skin::tokens(const QString& world, bool dark) const {
    QVariantMap all;
    TokenFile::builtIn().applyTo(all, world, dark);
    _tokens.applyTo(all, world, dark);
    // Titles follow the skin's font, unless they have one of their own.
    if (!all.contains("titleFont")) {
        all["titleFont"] = all["font"];
    }
    for (const char* font : {"font", "titleFont"}) {
        all[font] = _families.value(all[font].toString(), all[font].toString());
    }
    all["skin"] = _digest;
    return all;
}

} // namespace conquer::gui
