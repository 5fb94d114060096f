// Turns what a server does into lines for its log and figures for its metrics. It only listens:
// a server behaves the same with or without one.
#pragma once

#include "net/server/server.h"

#include <QJsonObject>

namespace conquer::net {

struct ServerFigures {
    int rooms = 0;
    int matches = 0;
    int guests = 0;
    int listingReaders = 0;
    /// With those that are still shaking hands, or saying goodbye.
    int links = 0;
    /// By game.
    std::map<std::string, int> queued = {};

    // Since it started.
    qint64 arrivals = 0;
    qint64 refusals = 0;
    qint64 refusalsWhenFull = 0;
    qint64 shed = 0;
    qint64 matchesStarted = 0;
    qint64 matchesFinished = 0;
    qint64 requests = 0;
    qint64 faults = 0;
};

class ServerMonitor : public QObject {
    Q_OBJECT

public:
    /// Make it before the server has any guest. The server must outlast it.
    explicit ServerMonitor(const Server& server);

    const Server& server() const { return _server; }
    ServerFigures figures() const;

signals:
    /// A line for the log. It never holds a token, a key, a code or anything that a game hides.
    void noted(const QString& type, const QJsonObject& facts);

private:
    void listenTo(const RoomRegistry::Entry& entry);
    void noteWelcome(const RoomRegistry::Entry& entry, const GuestRecord& guest,
                     const QString& origin, bool isBack);
    void noteStart(const RoomRegistry::Entry& entry, int round, const GameInfo& game,
                   const Table& table);
    /// `table` is null if the match did not come to a result.
    void noteEnd(qint64 room, int round, const Table* table, const std::vector<int>& scores = {});
    void noteClosing(const RoomRegistry::Entry& entry);
    void noteRefusal(const QString& origin, const Goodbye& goodbye);
    void noteShed(const QString& origin, Fault fault);
    void noteFault(const QJsonObject& facts);
    void noteLeaving(qint64 guest, const Reason& why);

    const Server& _server;
    ServerFigures _totals;
    // The numbers by which the log calls things.
    /// By the hash of the token.
    QHash<QByteArray, qint64> _guestNumbers;
    /// By the listing's own id.
    QHash<qint64, qint64> _readerNumbers;
    /// Of those that are under way, by room and round.
    std::map<std::pair<qint64, int>, qint64> _matchNumbers;
};

} // namespace conquer::net
