// A designer's copy of the screens, pictures and sounds: writing one, and watching it for saves.
#pragma once

#include "app/store/export_file.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

#include <optional>

namespace conquer::gui {

constexpr QLatin1String builtInQml(":/qt/qml/ConquerUi");

/// Writes the built-in files to a folder. Only `force` replaces a file that has been edited.
std::optional<Reason> exportDesign(const store::ExportTarget& folder);

class DesignFolder : public QObject {
    Q_OBJECT

public:
    explicit DesignFolder(const QString& path);

    QString path() const { return _path; }
    /// `sounds` inside it, or in a checkout the project's own.
    QString soundsPath() const;

signals:
    /// With the files that are new or different, after an editor has finished writing them.
    void saved(const QStringList& files);

private:
    using Stamp = std::pair<QDateTime, qint64>;

    /// Watches whatever is there now, and gives each file's stamp.
    QMap<QString, Stamp> rescan();

    QString _path;
    QFileSystemWatcher _watcher;
    QTimer _debounce;
    QMap<QString, Stamp> _stamps;
};

} // namespace conquer::gui
