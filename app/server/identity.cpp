#include "app/server/identity.h"

#include "app/store/data_folder.h"

#include <QDir>
#include <QStringDecoder>

namespace conquer::server {
namespace {

constexpr qint64 longestFile = 4096;
constexpr qsizetype endLetters = 4;

std::optional<Reason> create(const QString& path, const QString& checkPath) {
    // Of two servers that start together, both must end up with the key that is in the file.
    const auto lock = store::takeLock(path + QStringLiteral(".lock"), std::chrono::seconds(5));
    if (QFileInfo::exists(path)) {
        return std::nullopt;
    }
    QFile::remove(checkPath);
    const std::optional<Reason> failure = store::writePrivateFile(
        path, net::spellKey(net::KeyPair::generate().secret).toLatin1() + '\n');
    return failure ? std::optional(because("The server's key cannot be written. %1 Choose another "
                                           "--data-dir.",
                                           spell(*failure)))
                   : std::nullopt;
}

/// Any letters make a key, so only a note of the last one can show that some have changed. The note
/// has the two ends of the secret, since a key that was put there on purpose shares neither.
bool hasChangedInPart(const net::KeyPair& keys, const QString& checkPath) {
    const QByteArray secret = net::spellKey(keys.secret).toLatin1();
    const QByteArrayList now{net::spellKey(keys.publicKey).toLatin1(), secret.first(endLetters),
                             secret.last(endLetters)};
    QFile file(checkPath);
    const QByteArrayList before =
        (file.open(QIODevice::ReadOnly) ? file.read(longestFile) : QByteArray())
            .trimmed()
            .split(' ');
    file.close();
    if (before.value(0) != now[0] && (before.value(1) == now[1] || before.value(2) == now[2])) {
        return true;
    }
    if (before != now) {
        // A server runs from a folder that it cannot write to as well.
        store::writePrivateFile(checkPath, now.join(' ') + '\n');
    }
    return false;
}

} // namespace

Result<net::KeyPair> loadIdentity(const QString& folder) {
    const QString path = QDir(folder).filePath(QStringLiteral("server.key"));
    const QString checkPath = path + QStringLiteral(".check");
    store::makePrivateFolder(folder);
    store::protectDataFolder(folder);
    // A link to a disk that is not mounted is a key that cannot be read, and not a missing one.
    if (!QFileInfo::exists(path) && !QFileInfo(path).isSymLink()) {
        if (const std::optional<Reason> failure = create(path, checkPath)) {
            return *failure;
        }
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return because("The server's key cannot be read from %1: %2.", path.toStdString(),
                       file.errorString().toStdString());
    }
    const QByteArray bytes = file.read(longestFile);
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const QByteArray secret = net::parseKey(QString(decode(bytes)).trimmed());
    if (secret.isEmpty()) {
        return because("%1 is not a server's key. Restore it, or delete it to get a new key, which "
                       "players will be warned of.",
                       path.toStdString());
    }
    const net::KeyPair keys = net::KeyPair::fromSecret(secret);
    if (hasChangedInPart(keys, checkPath)) {
        return because("%1 is damaged: part of it has changed since the server last ran. Restore "
                       "it, or delete %2 to use it as it is, which players may be warned of.",
                       path.toStdString(), checkPath.toStdString());
    }
    return keys;
}

} // namespace conquer::server
