#include "net/link/channel.h"

#include <QtEndian>

namespace conquer::net {
namespace {

constexpr qsizetype headerBytes = 9;
constexpr qsizetype maxUnacknowledgedBytes = qsizetype{4} * 1024 * 1024;
constexpr quint32 maxEarly = 64;
/// Traffic that flows one way is still acknowledged this often.
constexpr quint32 ackEvery = 32;
constexpr std::chrono::milliseconds linger(1000);

} // namespace

Channel::Channel(std::unique_ptr<Link> link, QObject* parent) : QObject(parent) {
    _clock.start();
    _heart.setTimerType(Qt::PreciseTimer);
    _heart.setInterval(heartbeat);
    connect(&_heart, &QTimer::timeout, this, &Channel::beat);
    attach(std::move(link));
}

void Channel::attach(std::unique_ptr<Link> link) {
    if (_link) {
        _link->disconnect(this);
        _link->setParent(this);
        _link.release()->deleteLater();
    }
    _link = std::move(link);
    _isRemote = _link->isRemote();
    _hasFailed = _hasHeard = false;
    _silentBeats = 0;
    connect(_link.get(), &Link::received, this, &Channel::take);
    connect(_link.get(), &Link::failed, this, &Channel::fail);
    if (_isRemote) {
        _heart.start();
    } else {
        _heart.stop();
    }
    auto number = static_cast<quint32>(_sent - _unacknowledged.size());
    for (const QByteArray& body : _unacknowledged) {
        transmit(Packet::Numbered, ++number, body);
    }
}

void Channel::send(const Message& message) {
    if (_isRemote && _unacknowledgedBytes > maxUnacknowledgedBytes) {
        QMetaObject::invokeMethod(this, [this] { fail(Fault::Overrun, {}); }, Qt::QueuedConnection);
        return;
    }
    const QByteArray& body = _unacknowledged.emplace_back(encode(message));
    _unacknowledgedBytes += body.size();
    transmit(Packet::Numbered, ++_sent, body);
}

void Channel::sendLatest(const Message& message) {
    transmit(Packet::Latest, ++_latestSent, encode(message));
}

void Channel::finish(const std::optional<Reason>& goodbye) {
    _isFinished = true;
    _heart.stop();
    if (goodbye && !_hasFailed && _hasHeard) {
        send(Goodbye{*goodbye});
        // Closing at once could reset the connection, and take the last messages with it.
        QTimer::singleShot(linger, this, &QObject::deleteLater);
    } else {
        deleteLater();
    }
}

void Channel::transmit(Packet type, quint32 number, const QByteArray& body) {
    QByteArray packet(headerBytes, static_cast<char>(type));
    qToBigEndian(number, packet.data() + 1);
    qToBigEndian(_received, packet.data() + 5);
    _link->send(packet + body);
}

void Channel::take(const QByteArray& packet) {
    if (_hasFailed) {
        return;
    }
    try {
        require(packet.size() >= headerBytes, "a packet is too short");
        const auto number = qFromBigEndian<quint32>(packet.constData() + 1);
        acknowledge(qFromBigEndian<quint32>(packet.constData() + 5));
        _silentBeats = 0;
        if (!std::exchange(_hasHeard, true) && _isRemote) {
            transmit(Packet::Ping, microseconds());
        }
        switch (static_cast<Packet>(packet.front())) {
        case Packet::Numbered:
            takeNumbered(number, packet.mid(headerBytes));
            break;
        case Packet::Latest:
            if (number > _latestReceived) {
                _latestReceived = number;
                deliver(packet.mid(headerBytes));
            }
            break;
        case Packet::Ack:
            break;
        case Packet::Ping:
            transmit(Packet::Pong, number);
            break;
        case Packet::Pong:
            if (!_isFinished) {
                emit roundTripMeasured(std::chrono::microseconds(microseconds() - number));
            }
            break;
        default:
            throw Malformed("a packet is of no known type");
        }
    } catch (const Malformed& fault) {
        fail(Fault::Garbled, QString::fromUtf8(fault.what()));
    }
}

void Channel::takeNumbered(quint32 number, const QByteArray& body) {
    if (number > _received && number - _received <= maxEarly) {
        _early.emplace(number, body);
    }
    while (!_early.empty() && _early.begin()->first == _received + 1) {
        const QByteArray next = _early.extract(_early.begin()).mapped();
        if (++_received % ackEvery == 0) {
            transmit(Packet::Ack, 0);
        }
        deliver(next);
    }
}

void Channel::acknowledge(quint32 number) {
    require(number <= _sent, "a message that was never sent is acknowledged");
    while (_sent - _unacknowledged.size() < number) {
        _unacknowledgedBytes -= _unacknowledged.front().size();
        _unacknowledged.pop_front();
    }
}

void Channel::deliver(const QByteArray& body) {
    const std::optional<Message> message = decode(body);
    if (message && !_isFinished) {
        emit received(*message);
    } else if (message && std::holds_alternative<Goodbye>(*message)) {
        deleteLater();
    }
}

void Channel::beat() {
    // Counting beats rather than time means that our own sleep is not taken for their silence.
    if (++_silentBeats >= silenceLimit / heartbeat) {
        fail(Fault::Silent, {});
    } else if (_hasHeard) {
        transmit(Packet::Ping, microseconds());
        // A ping that is still out has taken at least this long, and players should see that.
        if (_silentBeats > 2) {
            emit roundTripMeasured((_silentBeats - 1) * heartbeat);
        }
    }
}

void Channel::fail(Fault fault, const QString& detail) {
    _heart.stop();
    if (_isFinished) {
        deleteLater();
    } else if (!std::exchange(_hasFailed, true)) {
        emit failed(fault, detail);
    }
}

} // namespace conquer::net
