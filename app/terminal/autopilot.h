// --autoplay: a bot in my seat. It sees what the guest sees, and its moves cross the link.
#pragma once

#include "engine/core/bot.h"
#include "net/core/session/session.h"

#include <QTimer>

namespace conquer::terminal {

class Autopilot : public QObject {
public:
    Autopilot(net::Session& session, Executor& executor, Level level,
              std::optional<std::uint64_t> seed);

private:
    void take(const net::Update& update);
    void play();

    net::Session& _session;
    Executor& _executor;
    Inbox _inbox;
    Level _level;
    std::optional<std::uint64_t> _seed;
    int _matches = 0;
    net::Update _update;
    std::optional<Bot> _bot;
    /// Each move waits for the answer to the last, so that the bot never plans on a stale view.
    bool _awaitsAnswer = false;
    QTimer _alarm;
};

} // namespace conquer::terminal
