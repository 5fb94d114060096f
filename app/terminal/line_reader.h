// Reads lines of standard input without blocking the event loop, and only when one is asked for.
#pragma once

#include "executor/inbox.h"
#include "executor/worker.h"

#include <optional>

namespace conquer::terminal {

class LineReader : public QObject {
    Q_OBJECT

public:
    /// Each read blocks its worker, so the executor must be one that has threads.
    explicit LineReader(Executor& executor);

    /// The next line, which stays next until `pop`. If there is none yet, `ready` will follow. A
    /// line over the limit is cut to one byte more than the limit.
    std::optional<QByteArray> peek();
    void pop();
    bool isAtEnd() const { return _hasEnded && _lines.isEmpty(); }

signals:
    void ready();

private:
    /// The worker only lends its thread, and has no state.
    struct StandardInput {};

    void take(const QByteArray& bytes);
    void endLine();

    Worker<StandardInput> _input;
    Inbox _inbox;
    QByteArrayList _lines;
    QByteArray _partial;
    bool _isReading = false;
    bool _hasEnded = false;
};

} // namespace conquer::terminal
