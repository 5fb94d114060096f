#include "app/client/profile.h"

#include "app/store/data_folder.h"

namespace conquer::client {

Profile::Profile(const QString& folder, Executor& executor)
    : _settings(folder), _store(folder, executor), _tickets(folder, executor),
      _servers(because("Your servers have not been read yet.")) {
    connect(&_recorder, &store::Recorder::written, this,
            [this](qint64 id, int round) { _tickets.noteMatch({id, round}); });
    store::protectDataFolder(folder);
    _recorder.setKeeping(store::parseKeeping(_settings.value(store::keepingKey)));
}

void Profile::findUnfinished(const Catalog& catalog, QObject* owner,
                             const std::function<void(const FoundUnfinished&)>& done) {
    _store.run(
        [catalog](store::Database& database) { return store::findUnfinished(database, catalog); },
        owner, done);
}

void Profile::takeResult(const net::Ticket& ticket, const net::MatchResult& result) {
    if (const store::TicketMatch match = _tickets.matchOf(ticket);
        result.forfeited && match.round == result.round) {
        _store.run([match](store::Database& database) { forfeitMatch(database, match.id); });
    }
}

void Profile::giveUpUnfinished(store::MatchId id) {
    _store.run([id](store::Database& database) { giveUpMatch(database, id); });
}

const Feat* Profile::best(const std::string& game, const std::string& category) const {
    const auto found = _bests.find({game, category});
    return found == _bests.end() ? nullptr : &found->second;
}

void Profile::readBests() {
    _store.run([](store::Database& database) { return listBests(database); }, this,
               [this](const Result<std::vector<store::Best>>& bests) { takeBests(bests); });
}

void Profile::offerBest(const store::Best& result) {
    const auto offer = [result](store::Database& database) {
        const Result<bool> isBest = store::offerBest(database, result);
        return std::pair(isBest, listBests(database));
    };
    _store.run(offer, this, [this, result](const auto& answer) {
        takeBests(answer.second);
        emit bestOffered(result, answer.first);
    });
}

void Profile::takeBests(const Result<std::vector<store::Best>>& bests) {
    if (bests) {
        _bests.clear();
        for (const store::Best& best : *bests) {
            _bests[{best.game, best.feat.category}] = best.feat;
        }
        emit bestsChanged();
    }
}

void Profile::readServers(QObject* owner, const std::function<void()>& done) {
    _store.run([](store::Database& database) { return store::readServers(database); }, this,
               [this, owner = QPointer(owner), done](const store::Servers& servers) {
                   takeServers(servers);
                   if (owner) {
                       done();
                   }
               });
}

std::optional<Reason> Profile::addServer(const store::KnownServer& server) {
    return changeServers([server](store::Servers& servers) { return servers.add(server); });
}

std::optional<Reason> Profile::replaceServer(const store::KnownServer& server) {
    return changeServers([server](store::Servers& servers) {
        servers.replace(server);
        return std::nullopt;
    });
}

std::optional<Reason> Profile::pinServer(const store::KnownServer& server, bool wasKeyGiven) {
    if (_servers.find(server.address)) {
        return std::nullopt;
    }
    return changeServers([server, wasKeyGiven](store::Servers& servers) {
        servers.pin(server, wasKeyGiven);
        return std::nullopt;
    });
}

std::optional<Reason> Profile::removeServer(const net::Address& address) {
    return changeServers([address](store::Servers& servers) { return servers.remove(address); });
}

void Profile::renameServer(const store::KnownServer& server) {
    const auto rename = [server](store::Servers& servers) {
        servers.rename(server);
        return std::nullopt;
    };
    if (_servers.find(server.address)) {
        changeServers(rename, false);
    }
}

std::optional<Reason> Profile::changeServers(const store::ServersChange& change,
                                             bool isWorthANotice) {
    if (std::optional<Reason> refusal = change(_servers)) {
        return refusal;
    }
    ++_unwrittenChanges;
    const auto write = [change](store::Database& database) {
        const std::optional<Reason> failure = store::changeServers(database, change);
        return std::pair(failure, store::readServers(database));
    };
    // Without a database the change stays unwritten, and so lasts as long as the profile.
    if (store::hasDatabase) {
        _store.run(write, this, [this, isWorthANotice](const auto& answer) {
            --_unwrittenChanges;
            takeServers(answer.second);
            if (answer.first && isWorthANotice) {
                emit serversNotSaved(*answer.first);
            }
        });
    }
    emit serversChanged();
    return std::nullopt;
}

void Profile::takeServers(const store::Servers& servers) {
    // What was read before a later change would undo that change for a moment.
    if (_unwrittenChanges == 0 && std::exchange(_servers, servers) != servers) {
        emit serversChanged();
    }
}

} // namespace conquer::client
