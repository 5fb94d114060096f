#include "net/link/channel.h"
#include "tests/support/suite.h"

using namespace conquer;
using namespace conquer::net;

namespace {

/// Keeps what is sent, for the test to deliver as badly as it likes.
class HeldLink final : public Link {
public:
    explicit HeldLink(std::vector<QByteArray>& sent) : _sent(sent) {}
    void send(const QByteArray& packet) override { _sent.push_back(packet); }
    bool isRemote() const override { return false; }

private:
    std::vector<QByteArray>& _sent;
};

struct End {
    std::vector<QByteArray> sent;
    Link* link = new HeldLink(sent);
    Channel channel{std::unique_ptr<Link>(link), nullptr};
    std::vector<int> heard;

    End() {
        QObject::connect(&channel, &Channel::received, &channel, [this](const Message& message) {
            heard.push_back(std::get<News>(message).tick);
        });
    }

    void reconnect() {
        sent.clear();
        link = new HeldLink(sent);
        channel.attach(std::unique_ptr<Link>(link));
    }

    void deliverTo(const End& other) {
        for (const QByteArray& packet : std::exchange(sent, {})) {
            emit other.link->received(packet);
        }
    }
};

News numbered(int number) {
    News news;
    news.tick = number;
    return news;
}

class ChannelTest : public QObject {
    Q_OBJECT

private slots:
    void everyMessageCountsOnceAndInOrderThroughLossRepeatsAndReconnections() {
        End one;
        End other;
        Random random(Seed::fromNumber(1), 0, 0);
        std::vector<int> expected;
        for (int number = 0; number < 300; ++number) {
            one.channel.send(numbered(number));
            expected.push_back(number);
            if (random.percent(30)) {
                one.sent.push_back(one.sent.front());
                random.shuffle(one.sent);
                one.sent.resize(one.sent.size() - random.below(2));
                one.deliverTo(other);
                other.deliverTo(one);
            } else if (random.percent(15)) {
                one.reconnect();
            }
        }
        one.reconnect();
        QVERIFY(one.sent.size() < 100);
        one.deliverTo(other);
        QCOMPARE(other.heard, expected);
    }

    void aGestureNeverArrivesAfterANewerOne() {
        End one;
        End other;
        for (const int number : {1, 2, 3}) {
            one.channel.sendLatest(numbered(number));
        }
        std::swap(one.sent[0], one.sent[1]);
        one.deliverTo(other);
        QCOMPARE(other.heard, (std::vector{2, 3}));
    }
};

const bool added = test::addSuite<ChannelTest>();

} // namespace

#include "channel_test.moc"
