// All that a player keeps in their data folder: the history and its recorder, the unfinished match,
// best results, tickets for rejoining, and servers with their keys. The terminal and the window may
// use one folder at the same time.
#pragma once

#include "app/store/best_results.h"
#include "app/store/recorder.h"
#include "app/store/servers.h"
#include "app/store/tickets.h"

namespace conquer::client {

class Profile : public QObject {
    Q_OBJECT

public:
    using FoundUnfinished = Result<std::optional<store::Unfinished>>;

    /// It reads which matches the player wants kept, and writes nothing yet. What is still to be
    /// written when it is destroyed is written afterwards, by the executor.
    Profile(const QString& folder, Executor& executor);

    const QString& folder() const { return _store.folder(); }
    store::Store& store() { return _store; }
    store::Recorder& recorder() { return _recorder; }
    store::Tickets& tickets() { return _tickets; }
    const store::BestResults& bests() const { return _bests; }
    const store::Servers& servers() const { return _servers; }

    /// Looks for the newest local match that can be continued. Nothing comes once `owner` is gone.
    void findUnfinished(const Catalog& catalog, QObject* owner,
                        const std::function<void(const FoundUnfinished&)>& done);
    /// The match stays in the history, and can no longer be continued.
    void giveUpUnfinished(store::MatchId id);

    /// Keeps the result if it is the best of its kind. `bestOffered` answers.
    void offerBest(const store::Best& result);

    /// Adds a server that has proved its key. What is known of other addresses stays.
    std::optional<Reason> addServer(const store::KnownServer& server);
    /// The same for a list that shows each server once: it replaces any entry with that key.
    std::optional<Reason> replaceServer(const store::KnownServer& server);
    /// Adds a server that the player has got into, so that no other key is accepted at its address.
    /// It never replaces one. `wasKeyGiven` says that an invite or a listing had the key: a server
    /// that is already known at another address then needs no second entry to be safe.
    std::optional<Reason> pinServer(const store::KnownServer& server, bool wasKeyGiven);
    std::optional<Reason> removeServer(const net::Address& address);
    /// The name is kept for when the server cannot be reached. One that is not known is ignored.
    void renameServer(const store::KnownServer& server);

signals:
    /// Whether it is the new best, or why it could not be saved.
    void bestOffered(const conquer::store::Best& result, const conquer::Result<bool>& isBest);
    void serversChanged();

private:
    store::Store _store;
    store::Recorder _recorder{_store};
    store::Tickets _tickets;
    const store::Servers _servers;
    const store::BestResults _bests;
    Worker<store::BestResults> _bestWriter;
    Inbox _inbox;
};

} // namespace conquer::client
