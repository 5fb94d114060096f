// Messages over a link, each delivered once and in order, even when the link is replaced. On a
// remote link it also measures the round trip and notices silence.
//
// A packet is a type byte, a number, the number of the last message received in order (both four
// bytes, big-endian), and then the message, if any.
#pragma once

#include "net/link/link.h"
#include "net/wire/messages.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>
#include <map>
#include <memory>

namespace conquer::net {

constexpr std::chrono::milliseconds heartbeat(500);
constexpr std::chrono::milliseconds silenceLimit(4000);

class Channel : public QObject {
    Q_OBJECT

public:
    enum class Packet : char { Numbered = 1, Latest = 2, Ack = 3, Ping = 4, Pong = 5 };

    Channel(std::unique_ptr<Link> link, QObject* parent);

    bool isRemote() const { return _isRemote; }

    /// Carries on over another link, and sends again what has not been acknowledged.
    void attach(std::unique_ptr<Link> link);

    void send(const Message& message);
    /// For a message that the next one makes worthless. It may be lost, but never arrives late.
    void sendLatest(const Message& message);

    /// Says goodbye and falls silent. The channel deletes itself when the other end has heard, or
    /// soon if it does not.
    void finish(const std::optional<Reason>& goodbye);

signals:
    void received(const conquer::net::Message& message);
    void failed(conquer::net::Fault fault, const QString& detail);
    void roundTripMeasured(std::chrono::microseconds roundTrip);

private:
    void transmit(Packet type, quint32 number, const QByteArray& body = {});
    void take(const QByteArray& packet);
    void takeNumbered(quint32 number, const QByteArray& body);
    void acknowledge(quint32 number);
    void deliver(const QByteArray& body);
    void beat();
    void fail(Fault fault, const QString& detail);
    quint32 microseconds() const { return static_cast<quint32>(_clock.nsecsElapsed() / 1000); }

    std::unique_ptr<Link> _link;
    bool _isRemote = false;
    bool _hasFailed = false;
    bool _isFinished = false;

    quint32 _sent = 0;
    std::deque<QByteArray> _unacknowledged;
    qsizetype _unacknowledgedBytes = 0;
    quint32 _received = 0;
    std::map<quint32, QByteArray> _early;
    quint32 _latestSent = 0;
    quint32 _latestReceived = 0;

    QTimer _heart;
    QElapsedTimer _clock;
    bool _hasHeard = false;
    int _silentBeats = 0;
};

} // namespace conquer::net
