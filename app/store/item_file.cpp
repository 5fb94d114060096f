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

Reading notText() {
    return refused(because("That is not UTF-8 text. Save it as UTF-8, and try again."));
}

} // namespace

Reading readItemFile(const Collection& collection, const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return refused(
            because("%1 cannot be read: %2.", shownPath(path), file.errorString().toStdString()));
    }
    const QByteArray bytes = file.read(maxItemFileBytes + 1);
    if (bytes.size() > maxItemFileBytes) {
        return tooLarge();
    }
    // Stateless, so that a character that the end of the file cuts short is an error too.
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                          QStringDecoder::Flag::Stateless);
    const QString text = decode(bytes);
    return decode.hasError() ? notText() : readItemText(collection, text);
}

Reading readItemText(const Collection& collection, const QString& text) {
    if (text.size() > maxItemFileBytes) {
        return tooLarge();
    }
    if (text.contains(QChar::Null)) {
        return notText();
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
