// Where the project's files and its built programs are.
#pragma once

#include <QString>

namespace conquer::test {

/// `path` is from the project's root.
QString sourcePath(const QString& path);
QString programPath(const QString& name);

} // namespace conquer::test
