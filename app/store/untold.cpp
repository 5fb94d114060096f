#include "app/store/untold.h"

#include "app/store/data_folder.h"
#include "app/store/reason_json.h"

#include <QDir>

namespace conquer::store {
namespace {

constexpr qint64 maxUntoldBytes = qint64{1024} * 1024;

QString untoldPath(const QString& folder) {
    return QDir(folder).filePath(QStringLiteral("untold-notices"));
}

} // namespace

void keepUntold(const QString& folder, const Reason& sentence) {
    if (QDir(folder).exists()) {
        const std::optional<Reason> earlier = takeUntold(folder);
        writePrivateFile(untoldPath(folder),
                         reasonToJson(earlier ? earlier->then(sentence) : sentence).toUtf8());
    }
}

std::optional<Reason> takeUntold(const QString& folder) {
    QFile file(untoldPath(folder));
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const Reason sentence = reasonFromJson(QString::fromUtf8(file.read(maxUntoldBytes)));
    file.remove();
    return sentence.text.empty() ? std::nullopt : std::optional(sentence);
}

} // namespace conquer::store
