// Takes new links as far as their hello, and keeps strangers from crowding out players.
#pragma once

#include "net/link/channel.h"

#include <QHash>

#include <list>

namespace conquer::net {

class Door : public QObject {
public:
    using Welcome = std::function<void(std::unique_ptr<Link> link, const Hello& hello)>;

    explicit Door(Welcome welcome) : _welcome(std::move(welcome)) {}

    void admit(std::unique_ptr<Link> link);

private:
    struct Caller {
        std::unique_ptr<Link> link;
        std::optional<Alarm> deadline;
    };
    using Place = std::list<Caller>::iterator;

    /// Tells whether there is room for one more link from there.
    bool makeRoom(const QString& origin);
    void take(Place caller, const QByteArray& bytes);
    void turnAway(Place caller, Fault fault, const Reason& reason);
    std::unique_ptr<Link> release(Place caller);

    Welcome _welcome;
    /// By origin, for as long as the link exists, whoever has it by then.
    QMultiHash<QString, Link*> _links;
    /// The oldest first.
    std::list<Caller> _callers;
};

} // namespace conquer::net
