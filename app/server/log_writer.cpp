#include "app/server/log_writer.h"

#include "net/core/wire/isolation.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>
#include <mutex>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace conquer::server {
namespace {

constexpr qsizetype mostWaitingBytes = qsizetype{1024} * 1024;
constexpr std::chrono::seconds lastWait(1);

QJsonValue withIsolatedText(const QJsonValue& value) {
    if (value.isArray()) {
        QJsonArray elements;
        for (const auto& element : value.toArray()) {
            elements.append(withIsolatedText(element));
        }
        return elements;
    }
    return value.isString() ? QJsonValue(net::isolated(value.toString())) : value;
}

/// Values are written as in JSON, so that no name can end a line or pass for another fact.
QByteArray asText(const QString& time, const QString& type, const QJsonObject& facts) {
    QByteArray line = (time + u' ' + type).toUtf8();
    for (auto fact = facts.begin(); fact != facts.end(); ++fact) {
        const QByteArray value = QJsonDocument(QJsonArray{withIsolatedText(fact.value())})
                                     .toJson(QJsonDocument::Compact);
        line += ' ' + fact.key().toUtf8() + '=' + value.mid(1).chopped(1);
    }
    return line;
}

void writeOut(QByteArrayView bytes) {
#ifdef Q_OS_UNIX
    // Not through stdio, whose lock would keep the program from ending while this is stuck.
    for (qsizetype written = 0; !bytes.isEmpty() && written >= 0;) {
        written = write(STDOUT_FILENO, bytes.data(), bytes.size());
        bytes = bytes.sliced(std::max<qsizetype>(0, written));
    }
#else
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    std::fflush(stdout);
#endif
}

} // namespace

/// The lines that wait for the writer, which may be stuck for longer than the log lasts.
class LogWriter::Backlog {
public:
    /// Gives how many bytes were waiting before, or nothing if there is no room for the line.
    std::optional<qsizetype> add(const QByteArray& line) {
        const std::lock_guard lock(_mutex);
        const qsizetype before = _waiting.size();
        if (before + line.size() >= mostWaitingBytes) {
            return std::nullopt;
        }
        _waiting += line + '\n';
        return before;
    }

    QByteArray takeAll() {
        const std::lock_guard lock(_mutex);
        return std::exchange(_waiting, {});
    }

private:
    std::mutex _mutex;
    QByteArray _waiting;
};

LogWriter::LogWriter(Executor& executor, bool asJson)
    : _asJson(asJson), _backlog(std::make_shared<Backlog>()),
      _writer(executor, {QStringLiteral("conquer-log"), lastWait},
              [](const auto& /*context*/) { return std::make_unique<std::monostate>(); }) {}

void LogWriter::note(const QString& type, const QJsonObject& facts) {
    if ((type == u"shed" || type == u"refused") && !_strangers.take()) {
        ++_dropped;
        return;
    }
    if (_dropped > _droppedAndTold &&
        post(QStringLiteral("dropped"), {{"lines", _dropped - _droppedAndTold}})) {
        _droppedAndTold = _dropped;
    }
    _dropped += post(type, facts) ? 0 : 1;
}

bool LogWriter::post(const QString& type, QJsonObject facts) {
    const QString time = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    if (_asJson) {
        facts["type"] = type;
        facts["time"] = time;
    }
    const QByteArray line =
        _asJson ? QJsonDocument(facts).toJson(QJsonDocument::Compact) : asText(time, type, facts);
    const std::optional<qsizetype> waiting = _backlog->add(line);
    if (waiting == 0) {
        _writer.post([backlog = _backlog](std::monostate) { writeOut(backlog->takeAll()); });
    }
    return waiting.has_value();
}

} // namespace conquer::server
