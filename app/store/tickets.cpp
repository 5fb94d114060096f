#include "app/store/tickets.h"

#include "app/store/data_folder.h"
#include "net/core/wire/limits.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace conquer::store {
namespace {

using namespace std::chrono_literals;

/// A ticket's file is touched this often, so its age tells when its copy was killed.
constexpr std::chrono::seconds touchEvery = 10s;
constexpr auto oldestOffered = net::seatHold + net::silenceLimit + touchEvery;
constexpr qint64 maxTicketBytes = 4096;

/// Null if a running copy has it.
std::unique_ptr<QLockFile> lock(const QString& path) {
    return takeLock(path + QStringLiteral(".lock"), 0ms);
}

void write(const QString& path, const net::Ticket& ticket) {
    const QJsonObject object{{"invite", ticket.address.invite()},
                             {"token", QString::fromStdString(ticket.token)},
                             {"game", QString::fromStdString(ticket.game)},
                             {"host", QString::fromStdString(ticket.host)},
                             {"name", QString::fromStdString(ticket.name)}};
    writePrivateFile(path, QJsonDocument(object).toJson());
}

std::optional<net::Ticket> read(const QString& path) {
    QFile file(path);
    const QJsonObject object =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.read(maxTicketBytes) : "")
            .object();
    const auto text = [&](QStringView key) { return object[key].toString().toStdString(); };
    const Result<net::Address> address = net::parseAddress(object[u"invite"].toString());
    if (!address || address->key.isEmpty() || text(u"token").empty()) {
        return std::nullopt;
    }
    return net::Ticket{*address, text(u"token"), text(u"game"), text(u"host"), text(u"name")};
}

} // namespace

Tickets::Tickets(const QString& dataFolder, Executor& executor)
    : _folder(dataFolder + QStringLiteral("/tickets")),
      _writer(
          executor, {QStringLiteral("conquer-tickets")},
          [](const std::shared_ptr<QObject>& /*context*/) { return std::make_unique<Lock>(); }) {
    _touchTimer.setInterval(touchEvery);
    QObject::connect(&_touchTimer, &QTimer::timeout, &_touchTimer, [this] {
        _writer.post([path = _path](Lock& /*held*/) {
            if (QFile file(path); file.open(QIODevice::Append | QIODevice::ExistingOnly)) {
                file.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
            }
        });
    });
}

Tickets::~Tickets() {
    discard();
}

QList<net::Ticket> Tickets::abandoned() const {
    QList<net::Ticket> tickets;
    const QStringList pattern{QStringLiteral("*.json")};
    for (const QFileInfo& file : QDir(_folder).entryInfoList(pattern, QDir::Files, QDir::Time)) {
        if (const std::unique_ptr<QLockFile> held = lock(file.filePath())) {
            const std::chrono::seconds age(
                file.lastModified().secsTo(QDateTime::currentDateTime()));
            if (const auto ticket = age < oldestOffered ? read(file.filePath()) : std::nullopt) {
                tickets.append(*ticket);
            } else {
                QFile::remove(file.filePath());
            }
        }
    }
    return tickets;
}

std::optional<net::Ticket> Tickets::find(const std::optional<net::Address>& room,
                                         const std::optional<std::string>& name) const {
    for (const net::Ticket& ticket : abandoned()) {
        if ((!room || ticket.address.fits(*room)) && (!name || ticket.name == *name)) {
            return ticket;
        }
    }
    return std::nullopt;
}

void Tickets::keep(const net::Ticket& ticket) {
    if (_path != pathOf(ticket)) {
        discard();
    }
    _path = pathOf(ticket);
    _touchTimer.start();
    _writer.post([folder = _folder, path = _path, ticket](Lock& held) {
        makePrivateFolder(QFileInfo(folder).path());
        makePrivateFolder(folder);
        if (!held) {
            held = lock(path);
        }
        write(path, ticket);
    });
}

void Tickets::discard() {
    _touchTimer.stop();
    if (!_path.isEmpty()) {
        _writer.post([path = std::exchange(_path, {})](Lock& held) {
            QFile::remove(path);
            held.reset();
        });
    }
}

void Tickets::discard(const net::Ticket& ticket) {
    QFile::remove(pathOf(ticket));
}

QString Tickets::pathOf(const net::Ticket& ticket) const {
    const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(ticket.token),
                                                     QCryptographicHash::Sha256);
    return _folder + u'/' + QString::fromLatin1(hash.left(8).toHex()) + QStringLiteral(".json");
}

} // namespace conquer::store
