#include "app/store/tickets.h"

#include "app/store/data_folder.h"
#include "app/store/room_files.h"

#include <QDebug>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace conquer::store {
namespace {

using namespace std::chrono_literals;

constexpr qint64 maxTicketBytes = 4096;

/// Null if a running copy has it.
std::unique_ptr<QLockFile> lock(const QString& path) {
    return takeLock(path + QStringLiteral(".lock"), 0ms);
}

void write(const QString& path, const net::Ticket& ticket, const TicketMatch& match) {
    QJsonObject object = toJson(ticket);
    object["match"] = match.id;
    object["round"] = match.round;
    writePrivateFile(path, QJsonDocument(object).toJson());
}

QJsonObject objectIn(const QString& path) {
    QFile file(path);
    return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.read(maxTicketBytes) : "")
        .object();
}

QString findingNoteOf(const QString& path) {
    return path + QStringLiteral(".found");
}

/// The first look notes the steady clock, which all processes share and nobody sets.
bool hasBeenOfferedLongEnough(const QString& path) {
    const net::Duration now = net::timeNow();
    QFile note(findingNoteOf(path));
    bool isNoted = false;
    const net::Duration found(note.open(QIODevice::ReadWrite, ownerOnly)
                                  ? note.read(maxTicketBytes).toLongLong(&isNoted)
                                  : 0);
    if (!isNoted && note.isOpen() && note.resize(0) && note.seek(0)) {
        note.write(QByteArray::number(qint64{now.count()}));
    }
    // The clock starts again when the device does.
    return isNoted && (found > now || found <= now - ticketOfferTime);
}

void removeTicket(const QString& path) {
    RoomFiles::remove(QFileInfo(path).path(), QFileInfo(path).completeBaseName());
    QFile::remove(findingNoteOf(path));
    QFile::remove(path);
}

} // namespace

QJsonObject toJson(const net::Ticket& ticket) {
    return {{"invite", ticket.address.invite()},
            {"token", QString::fromStdString(ticket.token)},
            {"game", QString::fromStdString(ticket.game)},
            {"host", QString::fromStdString(ticket.host)},
            {"name", QString::fromStdString(ticket.name)},
            {"heir", ticket.heir ? ticket.heir->invite() : QString()},
            {"hosts", ticket.hosts}};
}

std::optional<net::Ticket> ticketFrom(const QJsonObject& object) {
    const auto text = [&](QStringView key) { return object[key].toString().toStdString(); };
    const Result<net::Address> address = net::parseAddress(object[u"invite"].toString());
    if (!address || address->key.isEmpty() || text(u"token").empty()) {
        return std::nullopt;
    }
    const Result<net::Address> heir = net::parseAddress(object[u"heir"].toString());
    return net::Ticket{*address,
                       text(u"token"),
                       text(u"game"),
                       text(u"host"),
                       text(u"name"),
                       heir && !heir->key.isEmpty() ? std::optional(*heir) : std::nullopt,
                       object[u"hosts"].toBool()};
}

Tickets::Tickets(const QString& dataFolder, Executor& executor)
    : _folder(dataFolder + QStringLiteral("/tickets")),
      _writer(
          executor, {QStringLiteral("conquer-tickets")},
          [](const std::shared_ptr<QObject>& /*context*/) { return std::make_unique<Lock>(); }) {}

Tickets::~Tickets() {
    discard();
}

std::shared_ptr<net::RoomShelf> Tickets::makeShelf() const {
    return std::make_shared<RoomFiles>(
        _folder, [](const Reason& failure) { qWarning("%s", spell(failure).c_str()); });
}

QList<net::Ticket> Tickets::abandoned() const {
    QList<net::Ticket> tickets;
    const QStringList pattern{QStringLiteral("*.json")};
    for (const QFileInfo& file : QDir(_folder).entryInfoList(pattern, QDir::Files, QDir::Time)) {
        if (const std::unique_ptr<QLockFile> held = lock(file.filePath())) {
            const std::optional<net::Ticket> ticket = ticketFrom(objectIn(file.filePath()));
            if (ticket && !hasBeenOfferedLongEnough(file.filePath())) {
                tickets.append(*ticket);
            } else {
                removeTicket(file.filePath());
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
    _kept = ticket;
    _path = pathOf(ticket);
    _writer.post([folder = _folder, path = _path, ticket, match = _match](Lock& held) {
        makePrivateFolder(QFileInfo(folder).path());
        makePrivateFolder(folder);
        if (!held) {
            held = lock(path);
        }
        write(path, ticket, match);
        QFile::remove(findingNoteOf(path));
    });
}

void Tickets::noteMatch(const TicketMatch& match) {
    if (_kept && std::exchange(_match, match) != match) {
        keep(net::Ticket(*_kept));
    }
}

TicketMatch Tickets::matchOf(const net::Ticket& ticket) const {
    const QJsonObject object = objectIn(pathOf(ticket));
    return {object[u"match"].toInteger(), object[u"round"].toInt()};
}

void Tickets::discard() {
    _kept.reset();
    _match = {};
    if (!_path.isEmpty()) {
        _writer.post([path = std::exchange(_path, {})](Lock& held) {
            removeTicket(path);
            held.reset();
        });
    }
}

void Tickets::discard(const net::Ticket& ticket) {
    removeTicket(pathOf(ticket));
}

QString Tickets::pathOf(const net::Ticket& ticket) const {
    return _folder + u'/' + QString::fromStdString(net::fileNameFor(ticket.token) + ".json");
}

} // namespace conquer::store
