#include "app/store/data_folder.h"

#include <QDir>
#include <QStandardPaths>

namespace conquer::store {

QString dataFolder(const QString& chosen) {
    return chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                            : QDir(chosen).absolutePath();
}

} // namespace conquer::store
