// A player's side of a room: it joins over any link, passes on what the host says as Updates, and
// finds its way back when the link is lost.
#pragma once

#include "net/core/guest/news_reader.h"
#include "net/core/link/channel.h"
#include "net/core/link/explanation.h"

namespace conquer::net {

class Guest : public QObject {
    Q_OBJECT

public:
    /// Makes a new link to the room. It is called again for each attempt to get back in.
    using Dial = std::function<std::unique_ptr<Link>()>;

    Guest(const Catalog& catalog, Dial dial, const JoinRequest& joinRequest, RemoteHost host,
          QObject* parent = nullptr);

    const std::string& token() const { return _hello.token; }

    /// While the link is lost, requests wait for the next.
    void ask(Cause cause, const Command& command);
    void gesture(Seat seat, const Value& action);
    void leave();

    /// The last from the present host.
    const std::optional<Will>& will() const { return _will; }
    void confirm(const Confirmation& confirmation);
    /// Drops the present host without a word, and takes its place with another. If that turns out
    /// not to be there, `farewell` is the end.
    void moveTo(Dial dial, const std::string& pass, const std::optional<Goodbye>& farewell);

signals:
    /// The room's leader has yet to let this guest in. It comes once, and before any update.
    void waiting(const conquer::Reason& sentence);
    void updated(const conquer::net::Update& update);
    /// For a party's big screen: the match at one of its tables, with a lobby that has no people.
    void tableUpdated(int table, const conquer::net::Update& update);
    void gestured(int seat, const conquer::Action& gesture);
    void roundTripMeasured(std::chrono::microseconds roundTrip);
    /// The copy differed from the host's, and a snapshot has been asked for.
    void drifted();
    void willChanged();
    /// The host has gone quiet or failed, or has been heard again.
    void touchChanged(bool isInTouch);
    /// The room goes on elsewhere. Unless `moveTo` is called from here, the guest ends.
    void sentOn(const conquer::net::Goodbye& goodbye);
    /// Just before the first update from the host that it has moved to.
    void arrived();
    /// The last signal, unless the guest has left.
    void ended(const conquer::net::Goodbye& goodbye);

private:
    const Update& update() const { return _reader.update(); }
    void openChannel();
    /// With a room that knows this guest's place, but nothing of its messages.
    void startAfresh();
    void take(const Message& message);
    void takeNews(const News& news);
    void takeTableNews(int table, const News& news);
    void takeGoodbye(const Goodbye& goodbye);
    void takeWill(const Will& will);
    void setInTouch(bool isInTouch);

    void dial();
    void lose(Fault fault, const std::string& detail);
    void setReconnecting(int seconds);
    void countDown();
    void giveUpOnWelcome();
    void end(const Goodbye& goodbye);
    Reason explain(Fault fault, const std::string& detail) const;

    Dial _dial;
    /// Its wording is that of the last link that got through.
    RemoteHost _host;
    Hello _hello;
    /// Null once the guest has left or ended.
    Channel* _channel = nullptr;
    const Catalog& _catalog;
    NewsReader _reader{_catalog};
    std::map<int, NewsReader> _tableReaders;
    std::vector<int> _unanswered;
    bool _surveys = false;
    std::optional<Will> _will;
    bool _isMoving = false;
    std::optional<Goodbye> _farewell;
    /// The host may have let this guest in, whether or not that was heard.
    bool _hasGreeted = false;
    bool _hasWaited = false;
    /// Attempts in a row that found the room gone.
    int _strikes = 0;
    Alarm _redial{[this] { dial(); }};
    Alarm _second{[this] { countDown(); }};
    Alarm _welcome{[this] { giveUpOnWelcome(); }};
};

} // namespace conquer::net
