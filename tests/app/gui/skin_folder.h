// A designer's folder, for a test to fill and to edit.
#pragma once

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

namespace conquer::test {

class SkinFolder {
public:
    QString path(const QString& file = {}) const {
        return QDir::cleanPath(_above.filePath("design/" + file));
    }
    /// Beside the folder.
    QString outside(const QString& file) const { return _above.filePath(file); }

    /// As most editors do, by renaming a new file over the old.
    bool save(const QString& file, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(file)).path());
        QSaveFile saved(path(file));
        return saved.open(QIODevice::WriteOnly) && saved.write(bytes) >= 0 && saved.commit();
    }

    QByteArray read(const QString& file) const {
        QFile source(path(file));
        return source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    }

private:
    QTemporaryDir _above;
};

inline QByteArray svgOf(const QByteArray& inside) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
           "viewBox=\"0 0 10 10\">\n" +
           inside + "\n</svg>\n";
}

inline QByteArray plainPicture(const QByteArray& colour) {
    return svgOf(R"(<rect width="10" height="10" fill=")" + colour + R"("/>)");
}

} // namespace conquer::test
