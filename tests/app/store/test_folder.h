// A data folder for the store's tests, which notes what the player is told.
#pragma once

#include "app/store/database.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QTemporaryDir>

namespace conquer::test {

struct DataFolder {
    QTemporaryDir root;
    /// With all that a file name or an SQLite address could trip over.
    QString path = root.filePath(isWindows ? "Жанна's 100% #data" : "Жанна's 100% ?#data");
    QString file = path + "/history.sqlite";
    QStringList told;

    store::Database open(const store::Migrations& steps = store::migrations()) {
        return {path,
                [this](const Reason& sentence) {
                    told.append(QString::fromStdString(spell(sentence)));
                },
                steps};
    }

    [[nodiscard]] bool write(const QString& name, const QByteArray& bytes) const {
        return QDir().mkpath(path) && writeFile(path + '/' + name, bytes);
    }

    /// Fills it with all that Conquer 0.1.0 left in a player's folder.
    [[nodiscard]] bool fillAsFirstRelease() const {
        bool isWritten = true;
        for (const QFileInfo& old :
             QDir(sourcePath("tests/app/store/fixtures/folder-2")).entryInfoList(QDir::Files)) {
            isWritten = isWritten && write(old.fileName(), bytesOf(old.filePath()));
        }
        return isWritten;
    }

    /// Of the one file whose name fits.
    QByteArray bytesOfOnly(const QString& pattern) const {
        const QFileInfoList files = QDir(path).entryInfoList({pattern}, QDir::Files);
        return files.size() == 1 ? bytesOf(files.front().filePath()) : "not just one file";
    }
};

} // namespace conquer::test
