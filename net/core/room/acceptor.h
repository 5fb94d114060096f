// Takes new links as far as their hello. It limits how many may be waiting, in all and from one
// address, so that idle connections cannot keep players out. No token gets past it, but only its
// hash, so a room's state can be given to another device.
#pragma once

#include "net/core/link/channel.h"

#include <QHash>

#include <list>

namespace conquer::net {

class Acceptor : public QObject {
public:
    using Welcome = std::function<void(std::unique_ptr<Link> link, const Hello& hello)>;

    struct Limits {
        int perAddress = maxConnectionsPerAddress;
        std::size_t handshakes = maxHandshakes;
    };
    /// Hears of each link that ends before its hello.
    using Shed = std::function<void(const QString& origin, Fault fault)>;

    explicit Acceptor(Welcome welcome) : _welcome(std::move(welcome)) {}
    Acceptor(Welcome welcome, Limits limits, Shed shed)
        : _welcome(std::move(welcome)), _limits(limits), _shed(std::move(shed)) {}

    /// Gives the answer to a hello that knocks.
    using Answer = std::function<Goodbye(const std::string& tokenHash)>;
    void answerKnocks(Answer answer) { _answer = std::move(answer); }

    void admit(std::unique_ptr<Link> link);
    /// How many of the links that came in still exist.
    int links() const { return static_cast<int>(_links.size()); }

private:
    struct PendingLink {
        std::unique_ptr<Link> link;
        std::optional<Alarm> deadline;
    };
    using Position = std::list<PendingLink>::iterator;

    /// Tells whether there is room for one more link from there.
    bool makeRoom(const QString& origin);
    void take(Position pending, const QByteArray& bytes);
    void turnAway(Position pending, Fault fault, const Reason& reason);
    std::unique_ptr<Link> release(Position pending);

    Welcome _welcome;
    Limits _limits;
    Answer _answer = [](const std::string& /*tokenHash*/) { return Goodbye{}; };
    Shed _shed = [](const QString& /*origin*/, Fault /*fault*/) {};
    /// By origin, for as long as the link exists, whoever has it by then.
    QMultiHash<QString, Link*> _links;
    /// The oldest first.
    std::list<PendingLink> _pending;
};

} // namespace conquer::net
