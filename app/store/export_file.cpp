#include "app/store/export_file.h"

#include "app/store/data_folder.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSaveFile>

#include <filesystem>

namespace conquer::store {
namespace {

namespace fs = std::filesystem;

/// Android's dialog names a document, which has no path, and beside which nothing can be made.
bool isDocument(const QString& path) {
    return path.startsWith(u"content://");
}

/// Qt's own absolute paths drop a ".." without asking whether a link comes before it.
fs::path absolutePathOf(const QString& path) {
    std::error_code ignored;
    return fs::absolute(QFileInfo(path).filesystemFilePath(), ignored);
}

/// Where a path leads, even by a link to something that does not exist yet.
fs::path destinationOf(const QString& named) {
    constexpr int mostLinks = 40;
    fs::path path = absolutePathOf(named);
    for (int links = 0; links < mostLinks; ++links) {
        std::error_code error;
        fs::path next = fs::weakly_canonical(path, error);
        if (error) {
            break;
        }
        if (fs::is_symlink(next, error)) {
            next = next.parent_path() / fs::read_symlink(next, error);
        }
        if (std::exchange(path, next) == next) {
            break;
        }
    }
    return path;
}

bool isSameFile(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    return one / "" == other / "" || fs::equivalent(one, other, ignored);
}

bool isUnder(fs::path path, const fs::path& folder) {
    while (!isSameFile(path, folder) && path.has_relative_path()) {
        path = path.parent_path();
    }
    return isSameFile(path, folder);
}

/// Finds a file that the folder holds by a link, though the file's own name is elsewhere.
bool isLinkedFrom(const fs::path& file, const QString& folder) {
    std::error_code error;
    if (!fs::is_regular_file(file, error)) {
        return false;
    }
    // A data folder may be the top of a large tree, which only a hard link is a reason to search.
    QDirIterator entries(folder, QDir::Files | QDir::Hidden,
                         fs::hard_link_count(file, error) > 1 ? QDirIterator::Subdirectories
                                                              : QDirIterator::NoIteratorFlags);
    while (entries.hasNext()) {
        if (isSameFile(file, entries.nextFileInfo().filesystemFilePath())) {
            return true;
        }
    }
    return false;
}

/// Some other data folder is known only by what it holds. That could as well be a backup among the
/// player's documents, so there only the names that Conquer itself uses are guarded.
bool isOfAnotherDataFolder(const fs::path& file) {
    static const QRegularExpression own(
        QStringLiteral(R"(^(history.*\.sqlite.*|(settings|servers|best)\.ini.*|server\.key)$)"),
        QRegularExpression::CaseInsensitiveOption);
    const bool isTicket =
        isSameFile(file.parent_path(), file.parent_path().parent_path() / "tickets");
    const fs::path folder = isTicket ? file.parent_path().parent_path() : file.parent_path();
    std::error_code ignored;
    return (isTicket || own.match(QFileInfo(file).fileName()).hasMatch()) &&
           (fs::exists(folder / "history.sqlite", ignored) ||
            fs::exists(folder / "server.key", ignored));
}

/// /dev/stdout may stand for a file that holds more, which must not be replaced.
bool isStream(const QString& path) {
    const fs::path named = absolutePathOf(path);
    std::error_code error;
    const fs::file_status status = fs::status(named, error);
    return fs::is_other(status) ||
           (fs::is_regular_file(status) && (isSameFile(named.parent_path(), "/dev") ||
                                            isSameFile(named.parent_path(), "/dev/fd")));
}

/// Qt warns if it is asked to append to a pipe.
QIODevice::OpenMode modeForAdding(const QString& path) {
    return QFileInfo(path).isFile() ? QIODevice::Append : QIODevice::WriteOnly;
}

/// The very path that was checked is the one that is written.
QString pathToWrite(const QString& path) {
    return isDocument(path) || isStream(path) ? path : QFileInfo(destinationOf(path)).filePath();
}

Reason cannotWrite(const ExportTarget& target, const QFileDevice& file) {
    return because("%1 cannot be written: %2.", shownPath(target.path),
                   file.errorString().toStdString());
}

Refusal writeChecked(const ExportTarget& target,
                     const std::function<Refusal(QFileDevice&)>& write) {
    const bool streams = isStream(target.path);
    QFile stream(target.path);
    QSaveFile whole(pathToWrite(target.path));
    whole.setDirectWriteFallback(isDocument(target.path));
    QFileDevice& file = streams ? static_cast<QFileDevice&>(stream) : whole;
    if (!file.open(streams ? modeForAdding(target.path) : QIODevice::WriteOnly)) {
        return cannotWrite(target, file);
    }
    if (Refusal refusal = write(file)) {
        return refusal;
    }
    // Qt 6.4 commits a file even though the last of it could not be flushed.
    const bool isWritten =
        file.error() == QFileDevice::NoError && file.flush() && (streams || whole.commit());
    return isWritten ? std::nullopt : Refusal(cannotWrite(target, file));
}

} // namespace

IsSameKind beginningWith(const QByteArray& bytes) {
    return [bytes](const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) && file.read(bytes.size()) == bytes;
    };
}

Refusal refuseDataFolder(const ExportTarget& target) {
    if (isDocument(target.path)) {
        return std::nullopt;
    }
    const fs::path named = absolutePathOf(target.path).lexically_normal();
    const fs::path destination = destinationOf(target.path);
    bool isKept = isOfAnotherDataFolder(destination);
    for (const QString& folder : {dataFolder(target.dataFolder), dataFolder({})}) {
        const fs::path kept = destinationOf(folder);
        isKept = isKept || isUnder(named, kept) || isUnder(destination, kept) ||
                 isLinkedFrom(destination, folder);
    }
    if (isKept) {
        return because("%1 is in Conquer's data folder, to which nothing is exported. Choose "
                       "another place.",
                       shownPath(target.path));
    }
    return std::nullopt;
}

Refusal refuseExport(const ExportTarget& target, const IsSameKind& isSameKind) {
    if (Refusal refusal = refuseDataFolder(target)) {
        return refusal;
    }
    const QFileInfo there(pathToWrite(target.path));
    if (there.isDir()) {
        return because("%1 is a folder. Name a file.", shownPath(target.path));
    }
    if (std::error_code ignored; fs::is_block_file(there.filesystemFilePath(), ignored)) {
        return because("%1 is a disk. Name a file.", shownPath(target.path));
    }
    if (!target.force && !isStream(target.path) && there.size() > 0 &&
        !isSameKind(there.filePath())) {
        return because("%1 is already there, and is another kind of file. To replace it, add "
                       "--force.",
                       shownPath(target.path));
    }
    return std::nullopt;
}

Refusal writeExport(const ExportTarget& target, const IsSameKind& isSameKind,
                    const std::function<Refusal(QFileDevice&)>& write) {
    const Refusal refusal = refuseExport(target, isSameKind);
    return refusal ? refusal : writeChecked(target, write);
}

Refusal writeExport(const ExportTarget& target, const IsSameKind& isSameKind,
                    const QByteArray& bytes) {
    return writeExport(target, isSameKind, [&bytes](QFileDevice& file) {
        file.write(bytes);
        return Refusal();
    });
}

Result<std::unique_ptr<QFile>> beginExport(const ExportTarget& target, const IsSameKind& isSameKind,
                                           const QByteArray& beginning) {
    // A pipe is opened only once, because its reader takes a close for the end.
    const bool streams = isStream(target.path);
    if (const Refusal refusal = streams ? refuseExport(target, isSameKind)
                                        : writeExport(target, isSameKind, beginning)) {
        return *refusal;
    }
    auto file = std::make_unique<QFile>(pathToWrite(target.path));
    if (!file->open(modeForAdding(file->fileName())) ||
        (streams && (file->write(beginning) < 0 || !file->flush()))) {
        return cannotWrite(target, *file);
    }
    return file;
}

} // namespace conquer::store
