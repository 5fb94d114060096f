#include "app/store/servers.h"

#include "app/store/data_folder.h"
#include "net/core/link/explanation.h"
#include "net/core/wire/plain_text.h"

#include <QDateTime>
#include <QDir>
#include <QSettings>

#include <map>

namespace conquer::store {
namespace {

QString groupOf(const net::Address& address) {
    return address.hostAndPort();
}

} // namespace

Reason keyHasChanged(const net::Address& server) {
    return net::explain({server.text().toStdString(), true}, net::Fault::Impostor, {}, false);
}

Servers::Servers(const QString& dataFolder)
    : _path(settingsFile(dataFolder, QStringLiteral("servers.ini"))) {}

QList<KnownServer> Servers::all() const {
    const QSettings file(_path, QSettings::IniFormat);
    std::multimap<qint64, KnownServer> byAge;
    for (const QString& group : file.childGroups()) {
        const Result<net::Address> address =
            net::parseAddress(file.value(group + "/invite").toString());
        if (address && !address->key.isEmpty() && groupOf(*address) == group) {
            const QString name = net::plainName(file.value(group + "/name").toString());
            byAge.emplace(file.value(group + "/added").toLongLong(),
                          KnownServer{address->server(), name.toStdString()});
        }
    }
    QList<KnownServer> servers;
    for (const auto& [added, server] : byAge) {
        servers.append(server);
    }
    return servers.mid(0, maxServers);
}

QList<net::Address> Servers::addresses() const {
    QList<net::Address> addresses;
    for (const KnownServer& server : all()) {
        addresses.append(server.address);
    }
    return addresses;
}

std::optional<KnownServer> Servers::find(const net::Address& address) const {
    for (const KnownServer& server : all()) {
        if (groupOf(server.address) == groupOf(address)) {
            return server;
        }
    }
    return std::nullopt;
}

Result<net::Address> Servers::withKey(net::Address address) const {
    const std::optional<KnownServer> known = find(address);
    if (known && !address.key.isEmpty() && address.key != known->address.key) {
        return keyHasChanged(known->address);
    }
    address.key = known ? known->address.key : address.key;
    return address;
}

std::optional<Reason> Servers::add(const KnownServer& server) const {
    if (const Result<net::Address> checked = withKey(server.address); !checked) {
        return checked.reason();
    }
    if (!find(server.address) && all().size() >= maxServers) {
        return because("You have %1 servers, which is the most. Remove one first.", maxServers);
    }
    return write(groupOf(server.address), server);
}

std::optional<Reason> Servers::remove(const net::Address& address) const {
    if (!find(address)) {
        return because("%1 is not one of your servers.", address.server().text().toStdString());
    }
    return write(groupOf(address), std::nullopt);
}

std::optional<Reason> Servers::write(const QString& group,
                                     const std::optional<KnownServer>& server) const {
    QSettings file(_path, QSettings::IniFormat);
    if (server) {
        file.setValue(group + "/invite", server->address.server().invite());
        file.setValue(group + "/name", QString::fromStdString(server->name));
        file.setValue(group + "/added",
                      file.value(group + "/added", QDateTime::currentMSecsSinceEpoch()));
    } else {
        file.remove(group);
    }
    file.sync();
    if (file.status() == QSettings::AccessError) {
        return because("Your servers cannot be saved, because %1 cannot be written.",
                       _path.toStdString());
    }
    return std::nullopt;
}

} // namespace conquer::store
