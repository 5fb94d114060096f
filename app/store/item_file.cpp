#include "app/store/item_file.h"

#include "app/store/data_folder.h"
#include "app/store/format_catalog.h"
#include "app/store/save_file.h"
#include "net/core/wire/plain_text.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace conquer::store {
namespace {

Reading refused(const Reason& reason) {
    return {.faults = {reason}};
}

Reading tooLarge() {
    return refused(because("That is larger than the limit of 1 MB."));
}

QString decode(const QByteArray& bytes) {
    // Without a byte order mark, UTF-16 shows in the zero half of its first letter.
    const bool isWide = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    const auto unmarked = !isWide            ? QStringConverter::Utf8
                          : bytes[0] == '\0' ? QStringConverter::Utf16BE
                                             : QStringConverter::Utf16LE;
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(unmarked));
    const QString text = decoder(bytes);
    return decoder.hasError() ? QString::fromLatin1(bytes) : text;
}

} // namespace

Reading readItemFile(const Collection& collection, const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return refused(
            because("%1 cannot be read: %2.", shownPath(path), file.errorString().toStdString()));
    }
    const QByteArray bytes = file.read(maxItemFileBytes + 1);
    return bytes.size() > maxItemFileBytes ? tooLarge() : readItemText(collection, decode(bytes));
}

Reading readItemText(const Collection& collection, const QString& text) {
    if (text.size() > maxItemFileBytes) {
        return tooLarge();
    }
    if (text.contains(QChar::Null)) {
        return refused(because("That is not a text file."));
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

std::optional<Reason> writeItemFile(const Item& item, const QString& path) {
    // A device such as /dev/stdout may stand for a file that holds more, which must not be
    // replaced.
    const bool isDevice = QFileInfo(path).path() == u"/dev" || QFileInfo(path).path() == u"/dev/fd";
    QFile device(path);
    SaveFile whole(path);
    QFileDevice& file = isDevice ? static_cast<QFileDevice&>(device) : whole;
    if (!file.open(isDevice ? QIODevice::Append : QIODevice::WriteOnly) ||
        file.write(QByteArray::fromStdString(item.text())) < 0 ||
        !(isDevice ? device.flush() : whole.commit())) {
        return because("%1 cannot be written: %2.", shownPath(path),
                       file.errorString().toStdString());
    }
    return std::nullopt;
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
