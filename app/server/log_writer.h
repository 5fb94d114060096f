// The server's log, on standard output. A reader that stalls costs lines, and never delays a match.
#pragma once

#include "executor/worker.h"
#include "net/core/time/token_bucket.h"

#include <QJsonObject>

#include <memory>
#include <variant>

namespace conquer::server {

class LogWriter {
public:
    LogWriter(Executor& executor, bool asJson);

    void note(const QString& type, const QJsonObject& facts);
    qint64 linesDropped() const { return _dropped; }

private:
    class Backlog;

    /// Tells whether there was room for it.
    bool post(const QString& type, QJsonObject facts);

    const bool _asJson;
    const std::shared_ptr<Backlog> _backlog;
    /// Standard output has no state of ours, so the worker holds only its thread.
    Worker<std::monostate> _writer;
    /// Strangers can cause these lines at will, and must not be able to fill a disk with them.
    net::TokenBucket _strangers{{1000, std::chrono::milliseconds(100)}};
    qint64 _dropped = 0;
    qint64 _droppedAndTold = 0;
};

} // namespace conquer::server
