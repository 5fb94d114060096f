#include "app/client/profile.h"

#include "app/store/data_folder.h"

#include <QSettings>

#include <algorithm>

namespace conquer::client {

Profile::Profile(const QString& folder, Executor& executor)
    : _store(folder, executor), _tickets(folder, executor), _servers(folder), _bests(folder),
      _bestWriter(executor, {QStringLiteral("conquer-bests")},
                  [bests = _bests](const std::shared_ptr<QObject>& /*context*/) {
                      return std::make_unique<store::BestResults>(bests);
                  }) {
    const QSettings settings(store::preferencesFile(folder), QSettings::IniFormat);
    _recorder.setKeeping(store::parseKeeping(settings.value(store::keepingKey).toString()));
}

void Profile::findUnfinished(const Catalog& catalog, QObject* owner,
                             const std::function<void(const FoundUnfinished&)>& done) {
    _store.run(
        [catalog](store::Database& database) { return store::findUnfinished(database, catalog); },
        owner, done);
}

void Profile::giveUpUnfinished(store::MatchId id) {
    _store.run([id](store::Database& database) { giveUpMatch(database, id); });
}

void Profile::offerBest(const store::Best& result) {
    _bestWriter.post([this, result, sender = _inbox.sender()](const store::BestResults& bests) {
        const Result<bool> isBest = bests.offer(result.game, result.feat);
        sender.post([this, result, isBest] { emit bestOffered(result, isBest); });
    });
}

std::optional<Reason> Profile::replaceServer(const store::KnownServer& server) {
    store::KnownServer fresh = server;
    for (const store::KnownServer& known : _servers.all()) {
        const bool hasAddress = known.address.hostAndPort() == server.address.hostAndPort();
        const bool hasKey = known.address.key == server.address.key;
        if (hasKey && fresh.name.empty()) {
            fresh.name = known.name;
        }
        if (auto failure = hasAddress != hasKey ? _servers.remove(known.address) : std::nullopt) {
            return failure;
        }
    }
    return addServer(fresh);
}

std::optional<Reason> Profile::pinServer(const store::KnownServer& server, bool wasKeyGiven) {
    const bool isKnown = std::ranges::any_of(_servers.addresses(), [&](const net::Address& known) {
        return known.hostAndPort() == server.address.hostAndPort() ||
               (wasKeyGiven && known.key == server.address.key);
    });
    return isKnown ? std::nullopt : addServer(server);
}

std::optional<Reason> Profile::removeServer(const net::Address& address) {
    std::optional<Reason> failure = _servers.remove(address);
    emit serversChanged();
    return failure;
}

void Profile::renameServer(const store::KnownServer& server) {
    if (_servers.find(server.address)) {
        addServer(server);
    }
}

std::optional<Reason> Profile::addServer(const store::KnownServer& server) {
    std::optional<Reason> failure = _servers.add(server);
    emit serversChanged();
    return failure;
}

} // namespace conquer::client
