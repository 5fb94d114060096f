#include "app/store/item_file.h"

#include "app/store/data_folder.h"
#include "app/store/format_catalog.h"
#include "net/core/wire/plain_text.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace conquer::store {
namespace {

Reading refused(const Reason& reason) {
    return {.faults = {reason}};
}

Reason tooLarge() {
    return because("That is larger than the limit of 1 MB.");
}

Reason notText() {
    return because("That is not UTF-8 text. Save it as UTF-8, and try again.");
}

Result<QString> textInFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return because("%1 cannot be read: %2.", shownPath(path), file.errorString().toStdString());
    }
    const QByteArray bytes = file.read(maxItemFileBytes + 1);
    if (bytes.size() > maxItemFileBytes) {
        return tooLarge();
    }
    // Stateless, so that a character that the end of the file cuts short is an error too.
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                          QStringDecoder::Flag::Stateless);
    const QString text = decode(bytes);
    return decode.hasError() ? Result<QString>(notText()) : text;
}

} // namespace

Reading readItemFile(const Collection& collection, const QString& path) {
    const Result<QString> text = textInFile(path);
    return text ? readItemText(collection, *text) : refused(text.reason());
}

Refusal refuseGarbled(const QString& text) {
    const bool isGarbled = text.contains(QChar::Null) || text.contains(QChar::ReplacementCharacter);
    return isGarbled ? Refusal(notText()) : std::nullopt;
}

Reading readItemText(const Collection& collection, const QString& text) {
    if (text.size() > maxItemFileBytes) {
        return refused(tooLarge());
    }
    if (const Refusal refusal = refuseGarbled(text)) {
        return refused(*refusal);
    }
    for (const ForeignFormat& format : foreignFormats()) {
        if (format.matches(text)) {
            const Result<Source> source = format.read(text);
            if (source && collection.setting != format.setting) {
                return refused(format.misplaced);
            }
            return source ? collection.read(*source) : refused(source.reason());
        }
    }
    return collection.read(linesOf(net::composed(text).toStdString()));
}

Refusal writeItemFile(const Collection& collection, const Item& item, const ExportTarget& target) {
    // A set of levels is another kind of file, and so is a deck in another program's format.
    const auto holdsOne = [&collection](const QString& path) {
        const Result<QString> text = textInFile(path);
        return text && collection.read(linesOf(text->toStdString())).items.size() == 1;
    };
    return writeExport(target, holdsOne, QByteArray::fromStdString(item.text()));
}

QString nameFromPath(const QString& path) {
    const QFileInfo file(path);
    return file.completeBaseName().isEmpty() ? file.fileName() : file.completeBaseName();
}

QString fileNameFor(const Item& item) {
    static const QRegularExpression unsafe(QStringLiteral("[^\\p{L}\\p{N}]+"));
    static const QRegularExpression reserved(QStringLiteral("^(|con|prn|aux|nul|com\\d|lpt\\d)$"),
                                             QRegularExpression::CaseInsensitiveOption);
    const QString stem =
        QString::fromStdString(item.name).replace(unsafe, QStringLiteral(" ")).trimmed();
    return (stem.contains(reserved) ? (QStringLiteral("Conquer ") + stem).trimmed() : stem) +
           QStringLiteral(".txt");
}

} // namespace conquer::store
