#include "tests/support/air.h"

#include "net/core/link/secure_link.h"

namespace conquer::test {

using namespace net;

class Air::End final : public Link {
public:
    End(const std::shared_ptr<Air*>& air, bool isHost)
        : _air(air), _origin((*air)->origin), _isHost(isHost) {}

    ~End() override {
        if (other) {
            other->expect(Lane::Reliable, std::nullopt);
        }
    }

    void send(const QByteArray& packet, Lane lane) override {
        if (Air* const air = this->air()) {
            air->sent.push_back({!_isHost, lane, packet});
        }
        if (other) {
            other->expect(lane, packet);
        }
    }

    bool isRemote() const override { return true; }
    QString origin() const override { return _origin; }
    bool hasUnreliableLane() const override { return true; }
    std::optional<quint32> openUnreliableLane(std::optional<quint32> /*number*/) override {
        return 1;
    }

    /// No bytes stand for the end of the connection.
    void expect(Lane lane, const std::optional<QByteArray>& bytes) {
        Air* const air = this->air();
        if (!air || (lane == Lane::Reliable && isDeaf)) {
            return;
        }
        const Weather& weather = air->weather;
        Random& random = air->_random;
        const auto arrival = [&] {
            return timeNow() + weather.delay + 1ms * random.below(weather.jitterMilliseconds + 1);
        };
        const bool isLost = random.percent(weather.loss);
        if (lane == Lane::Reliable) {
            _lastReliable = std::max(_lastReliable, arrival() + (isLost ? 200ms : 0ms));
            _coming.emplace(_lastReliable, std::pair(lane, bytes));
        } else if (!isLost && !weather.blocksUnreliableLane && !weather.isDown) {
            do {
                _coming.emplace(arrival(), std::pair(lane, bytes));
            } while (random.percent(weather.repeats));
        }
        setAlarm();
    }

    void cut() {
        other = nullptr;
        _coming = {{timeNow(), {Lane::Reliable, std::nullopt}}};
        setAlarm();
    }

    QPointer<End> other;
    bool isDeaf = false;

private:
    Air* air() const {
        const std::shared_ptr<Air*> air = _air.lock();
        return air ? *air : nullptr;
    }

    void setAlarm() {
        if (!_coming.empty()) {
            _alarm.ringAt(_coming.begin()->first);
        }
    }

    void arrive() {
        if (air() && air()->weather.isDown) {
            _alarm.ringIn(100ms);
            return;
        }
        const auto [lane, bytes] = _coming.extract(_coming.begin()).mapped();
        if (!bytes) {
            _coming.clear();
        }
        setAlarm();
        if (bytes) {
            emit received(*bytes, lane);
        } else {
            emit failed(Fault::Lost, {});
        }
    }

    std::weak_ptr<Air*> _air;
    const QString _origin;
    const bool _isHost;
    std::multimap<Duration, std::pair<Lane, std::optional<QByteArray>>> _coming;
    Duration _lastReliable{};
    Alarm _alarm{[this] { arrive(); }};
};

Air::Air(Room& room, std::uint64_t seed)
    : _admit([this, &room](std::unique_ptr<Link> end) {
          room.admit(SecureLink::asHost(std::move(end), identity));
      }),
      _random(Seed::fromNumber(seed), 0, 0) {}

Air::Air(std::function<void(std::unique_ptr<Link>)> admit, KeyPair hostIdentity)
    : identity(std::move(hostIdentity)), _admit(std::move(admit)),
      _random(Seed::fromNumber(1), 0, 0) {}

std::unique_ptr<Link> Air::dial() {
    return SecureLink::asGuest(dialBare(), _knownKey);
}

std::unique_ptr<Link> Air::dialBare() {
    ++dials;
    auto host = std::make_unique<End>(_self, true);
    auto guest = std::make_unique<End>(_self, false);
    _guestEnd = host->other = guest.get();
    _hostEnd = guest->other = host.get();
    _admit(std::move(host));
    return guest;
}

void Air::reset() {
    for (Link* end : {_hostEnd.data(), _guestEnd.data()}) {
        if (end) {
            static_cast<End*>(end)->cut();
        }
    }
}

void Air::killReliableLane() {
    static_cast<End*>(_hostEnd.data())->isDeaf = static_cast<End*>(_guestEnd.data())->isDeaf = true;
}

void Air::inject(const QByteArray& bytes, Lane lane) {
    emit _hostEnd->received(bytes, lane);
}

} // namespace conquer::test
