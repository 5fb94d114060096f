// All that a player keeps in their data folder: the history and its recorder, the unfinished match,
// best results, settings, tickets for rejoining, and servers with their keys. The terminal and the
// window may use one folder at the same time.
#pragma once

#include "app/store/best_results.h"
#include "app/store/recorder.h"
#include "app/store/servers.h"
#include "app/store/settings_file.h"
#include "app/store/tickets.h"

#include <map>

namespace conquer::client {

class Profile : public QObject {
    Q_OBJECT

public:
    using FoundUnfinished = Result<std::optional<store::Unfinished>>;

    /// It reads the settings, and does not open the database yet. What is still to be
    /// written when it is destroyed is written afterwards, by the executor.
    Profile(const QString& folder, Executor& executor);

    const QString& folder() const { return _store.folder(); }
    store::Store& store() { return _store; }
    store::Recorder& recorder() { return _recorder; }
    store::Tickets& tickets() { return _tickets; }
    store::SettingsFile& settings() { return _settings; }

    /// Looks for the newest local match that can be continued. Nothing comes once `owner` is gone.
    void findUnfinished(const Catalog& catalog, QObject* owner,
                        const std::function<void(const FoundUnfinished&)>& done);
    /// The match stays in the history, and can no longer be continued.
    void giveUpUnfinished(store::MatchId id);

    /// For the abandoned ticket of a seat that its room has given up. Records the loss, if it is
    /// one.
    void takeResult(const net::Ticket& ticket, const net::MatchResult& result);

    /// As of the last `bestsChanged`. Null if there is none.
    const Feat* best(const std::string& game, const std::string& category) const;
    void readBests();
    /// Keeps the result if it is the best of its kind. `bestOffered` answers.
    void offerBest(const store::Best& result);

    /// As they were last read, with the changes made here since.
    const store::Servers& servers() const { return _servers; }
    /// Reads them again, since another copy may have changed them. `done` comes once `servers` is
    /// up to date and earlier changes are written, unless `owner` is gone.
    void readServers(QObject* owner = nullptr, const std::function<void()>& done = {});

    // Each of these changes `servers` at once, and the database afterwards. See store::Servers.

    /// Adds a server that has proved its key. What is known of other addresses stays.
    std::optional<Reason> addServer(const store::KnownServer& server);
    /// The same for a list that shows each server once: it replaces any entry with that key.
    std::optional<Reason> replaceServer(const store::KnownServer& server);
    /// Adds a server that the player has got into, so that no other key is accepted at its address.
    /// It never replaces one.
    std::optional<Reason> pinServer(const store::KnownServer& server, bool wasKeyGiven);
    std::optional<Reason> removeServer(const net::Address& address);
    /// The name is kept for when the server cannot be reached. One that is not known is ignored.
    void renameServer(const store::KnownServer& server);

signals:
    /// Whether it is the new best, or why it could not be saved.
    void bestOffered(const conquer::store::Best& result, const conquer::Result<bool>& isBest);
    void bestsChanged();
    void serversChanged();
    /// A change to the servers could not be written, and has been undone.
    void serversNotSaved(const conquer::Reason& sentence);

private:
    std::optional<Reason> changeServers(const store::ServersChange& change,
                                        bool isWorthANotice = true);
    void takeServers(const store::Servers& servers);
    void takeBests(const Result<std::vector<store::Best>>& bests);

    store::SettingsFile _settings;
    store::Store _store;
    store::Recorder _recorder{_store};
    store::Tickets _tickets;
    store::Servers _servers;
    int _unwrittenChanges = 0;
    /// By game and category.
    std::map<std::pair<std::string, std::string>, Feat> _bests;
};

} // namespace conquer::client
