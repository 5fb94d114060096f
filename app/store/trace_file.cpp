#include "app/store/trace_file.h"

#include <QRegularExpression>

namespace conquer::store {
namespace {

bool isTraceFile(const QString& path) {
    static const QRegularExpression beginning(
        QStringLiteral(R"(^\[($|\n\]\n$|\n\{"name":"\w+","cat":"\w+","ph":"X","ts":))"));
    QFile file(path);
    return file.open(QIODevice::ReadOnly) &&
           QString::fromLatin1(file.read(256)).contains(beginning);
}

} // namespace

Refusal startTrace(trace::Recording& recording, const ExportTarget& target) {
    if (target.path.isEmpty()) {
        return std::nullopt;
    }
    Result<std::unique_ptr<QFile>> file = beginExport(target, isTraceFile, trace::beginning);
    if (!file) {
        return file.reason();
    }
    recording.start(std::move(*file));
    return std::nullopt;
}

} // namespace conquer::store
