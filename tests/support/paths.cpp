#include "tests/support/paths.h"

namespace conquer::test {

QString sourcePath(const QString& path) {
    return QStringLiteral(CONQUER_SOURCE_DIR "/") + path;
}

QString programPath(const QString& name) {
    return QStringLiteral(CONQUER_BIN_DIR "/") + name;
}

} // namespace conquer::test
