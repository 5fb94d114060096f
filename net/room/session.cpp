#include "net/room/session.h"

#include "net/link/local_link.h"
#include "net/link/tcp_link.h"
#include "net/link/tcp_listener.h"
#include "net/room/guest.h"
#include "net/room/room.h"

namespace conquer::net {

/// One stay in one room. It lives on the session's thread.
class Session::Visit : public QObject {
public:
    Visit(Session& session, int number)
        : QObject(session._base), _session(session), _number(number) {}

    Guest* guest() const { return _guest; }

    void openRoom(const RoomPlan& plan, const Party& party, Room::Reach reach) {
        _room = new Room(plan, reach, this);
        forward(_room, &Room::roundTripMeasured, &Session::roundTripMeasured);
        LinkPair link = makeLocalLink();
        _room->admit(std::move(link.host));
        enter(std::move(link.guest), party, "This device");
    }

    bool listen(std::optional<quint16> wanted) {
        _listener.emplace([this](std::unique_ptr<Link> link) { _room->admit(std::move(link)); });
        const Result<quint16> port = _listener->listen(wanted);
        if (port) {
            report(&Session::hosting, ownAddresses(*port));
        } else {
            report(&Session::ended, port.reason());
        }
        return static_cast<bool>(port);
    }

    void enter(std::unique_ptr<Link> link, const Party& party, const std::string& place) {
        _guest = new Guest(_session._catalog, std::move(link), party, place, this);
        forward(_guest, &Guest::updated, &Session::updated);
        forward(_guest, &Guest::gestured, &Session::gestured);
        forward(_guest, &Guest::roundTripMeasured, &Session::roundTripMeasured);
        forward(_guest, &Guest::ended, &Session::ended);
    }

    /// The visit deletes itself when its last goodbye has been heard.
    void end() {
        _listener.reset();
        if (_room) {
            _room->close(because("The host has left."));
        }
        if (_guest) {
            _guest->leave();
        }
        const auto deleteWhenQuiet = [this] {
            if (!findChild<Channel*>()) {
                deleteLater();
            }
        };
        for (const Channel* channel : findChildren<Channel*>()) {
            connect(channel, &QObject::destroyed, this, deleteWhenQuiet, Qt::QueuedConnection);
        }
        deleteWhenQuiet();
    }

private:
    template <class Signal, class... Values>
    void report(Signal signal, const Values&... values) {
        QMetaObject::invokeMethod(
            &_session,
            [session = &_session, number = _number, signal, values...] {
                if (session->_visits == number) {
                    emit(session->*signal)(values...);
                }
            },
            Qt::QueuedConnection);
    }

    template <class Sender, class... Values>
    void forward(Sender* sender, void (Sender::*from)(Values...), void (Session::*to)(Values...)) {
        connect(sender, from, this, [this, to](Values... values) { report(to, values...); });
    }

    Session& _session;
    const int _number;
    Room* _room = nullptr;
    Guest* _guest = nullptr;
    std::optional<TcpListener> _listener;
};

Session::Session(const Catalog& catalog, QObject* parent)
    : QObject(parent), _catalog(catalog), _base(new QObject) {
    _thread.setObjectName(QStringLiteral("conquer-room"));
    _base->moveToThread(&_thread);
    connect(&_thread, &QThread::finished, _base, &QObject::deleteLater);
    _thread.start();
}

Session::~Session() {
    leave();
    QMetaObject::invokeMethod(_base, [this] {
        const auto quitWhenEmpty = [this] {
            if (_base->children().isEmpty()) {
                _thread.quit();
            }
        };
        for (const QObject* visit : _base->children()) {
            connect(visit, &QObject::destroyed, _base, quitWhenEmpty, Qt::QueuedConnection);
        }
        quitWhenEmpty();
    });
    _thread.wait();
}

void Session::play(const RoomPlan& plan, const Party& party) {
    begin([=](Visit& visit) { visit.openRoom(plan, party, Room::Reach::Local); });
}

void Session::host(const RoomPlan& plan, const Party& party, std::optional<quint16> port) {
    begin([=](Visit& visit) {
        if (visit.listen(port)) {
            visit.openRoom(plan, party, Room::Reach::Open);
        }
    });
}

void Session::join(const Address& address, const Party& party) {
    begin([=](Visit& visit) {
        visit.enter(std::make_unique<TcpLink>(address), party, address.text().toStdString());
    });
}

void Session::leave() {
    ++_visits;
    withVisit([this](Visit& visit) {
        visit.end();
        _visit = nullptr;
    });
}

void Session::ask(Cause cause, const Wish& wish) {
    withVisit([=](Visit& visit) {
        if (visit.guest()) {
            visit.guest()->ask(cause, wish);
        }
    });
}

void Session::gesture(Seat seat, const Value& action) {
    withVisit([=](Visit& visit) {
        if (visit.guest()) {
            visit.guest()->gesture(seat, action);
        }
    });
}

void Session::begin(std::function<void(Visit&)> open) {
    leave();
    QMetaObject::invokeMethod(_base, [this, number = _visits, open = std::move(open)] {
        _visit = new Visit(*this, number);
        open(*_visit);
    });
}

void Session::withVisit(std::function<void(Visit&)> work) {
    QMetaObject::invokeMethod(_base, [this, work = std::move(work)] {
        if (_visit) {
            work(*_visit);
        }
    });
}

} // namespace conquer::net
