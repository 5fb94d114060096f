// Tells when a designer has saved, added, renamed or removed a file, or has swapped the whole
// folder.
#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace conquer::gui {

class FolderWatcher : public QObject {
    Q_OBJECT

public:
    /// Absolute paths, which need not exist yet.
    explicit FolderWatcher(QStringList folders);

signals:
    /// After an editor has finished writing.
    void changed();

private:
    using Stamp = std::tuple<QDateTime, QDateTime, qint64, QString>;

    /// Watches whatever is there now, and gives each file's stamp.
    QMap<QString, Stamp> rescan();

    const QStringList _folders;
    QFileSystemWatcher _watcher;
    QTimer _debounce;
    QMap<QString, Stamp> _stamps;
};

} // namespace conquer::gui
