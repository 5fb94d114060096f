// Writes a file that the player has named: a replay, a level, a deck, a trace or a picture. Every
// such file goes through here, so that none can cost the player something that they keep.
#pragma once

#include "engine/core/reason.h"

#include <QFile>

#include <functional>
#include <memory>

namespace conquer::store {

struct ExportTarget {
    QString path;
    /// The one in use. The default one is guarded as well.
    QString dataFolder = {};
    /// The player has agreed to replace whatever file is there. It never unlocks a data folder.
    bool force = false;
};

/// Tells whether the file at a path is of the kind that is being written, and so may be replaced.
using IsSameKind = std::function<bool(const QString& path)>;
/// For a kind of file that always begins alike.
IsSameKind beginningWith(const QByteArray& bytes);

/// Refuses a file or a folder that is, or would be, in a data folder, by whatever name or link.
Refusal refuseDataFolder(const ExportTarget& target);
/// Also refuses a folder, a disk, and without `force` a file of another kind.
Refusal refuseExport(const ExportTarget& target, const IsSameKind& isSameKind);

/// Replaces the file whole or not at all. A pipe or a device such as /dev/stdout is added to.
/// `write` simply stops if the file takes no more, and abandons the file by giving a reason.
Refusal writeExport(const ExportTarget& target, const IsSameKind& isSameKind,
                    const std::function<Refusal(QFileDevice&)>& write);
Refusal writeExport(const ExportTarget& target, const IsSameKind& isSameKind,
                    const QByteArray& bytes);
/// For a file that grows while the program runs: writes its beginning, and leaves it open.
Result<std::unique_ptr<QFile>> beginExport(const ExportTarget& target, const IsSameKind& isSameKind,
                                           const QByteArray& beginning);

} // namespace conquer::store
