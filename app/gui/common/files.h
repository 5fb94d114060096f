// Paths and folders for the files that a player opens and exports.
#pragma once

#include <QDir>
#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace conquer::gui {

/// What to give QFile. Android hands out content addresses, which QFile opens as they are.
QString pathOf(const QUrl& file);
/// The player's documents, or else their home.
QDir documents();

/// What the file dialog's QML needs to know about the disk.
class LocalFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE bool exists(const QUrl& file) const;
    Q_INVOKABLE QUrl fileIn(const QUrl& folder, const QString& name) const;
    /// `lastFolder` if it is still there, and otherwise the player's documents.
    Q_INVOKABLE QUrl startFolder(const QUrl& lastFolder) const;
};

} // namespace conquer::gui
