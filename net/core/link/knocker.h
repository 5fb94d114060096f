// Asks a device again and again whether it hosts the room, each time on a new link.
#pragma once

#include "net/core/link/link.h"
#include "net/core/time/alarm.h"
#include "net/core/wire/messages.h"

namespace conquer::net {

class Knocker : public QObject {
public:
    using Dial = std::function<std::unique_ptr<Link>()>;
    /// It may destroy the knocker.
    using Answered = std::function<void(const Goodbye& answer)>;

    Knocker(Dial dial, std::string tokenHash, Answered answered);

private:
    void knock();
    void take(const QByteArray& bytes);

    const Dial _dial;
    const std::string _tokenHash;
    const Answered _answered;
    std::unique_ptr<Link> _link;
    std::optional<Goodbye> _answer;
    /// The link is only ever dropped from here, and so never inside one of its signals.
    Alarm _next{[this] { knock(); }};
};

} // namespace conquer::net
