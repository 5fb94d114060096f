#include "net/room/session.h"

#include "net/room/visit.h"

namespace conquer::net {

Session::Session(const Catalog& catalog, QObject* parent)
    : QObject(parent), _catalog(catalog), _base(new QObject) {
    _thread.setObjectName(QStringLiteral("conquer-room"));
    _base->moveToThread(&_thread);
    connect(&_thread, &QThread::finished, _base, &QObject::deleteLater);
    _thread.start();
}

Session::~Session() {
    leave();
    setLooking(false);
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

template <class... Values>
void Session::report(const int& count, int number, void (Session::*signal)(Values...),
                     std::type_identity_t<Values>... values) {
    QMetaObject::invokeMethod(
        this,
        [this, &count, number, signal, values...] {
            if (count == number) {
                emit(this->*signal)(values...);
            }
        },
        Qt::QueuedConnection);
}

void Session::play(const RoomPlan& plan, const Party& party) {
    begin([=](Visit& visit) { visit.play(plan, party); });
}

void Session::host(const RoomPlan& plan, const Party& party, std::optional<quint16> port) {
    begin([=](Visit& visit) { visit.host(plan, party, port); });
}

void Session::match(const RoomPlan& plan, const Party& party) {
    begin([=](Visit& visit) { visit.match(plan, party); });
}

void Session::join(const Address& address, const Party& party, const std::string& place) {
    begin([=](Visit& visit) {
        visit.join(address, party, place.empty() ? address.text().toStdString() : place);
    });
}

void Session::rejoin(const Ticket& ticket) {
    join(ticket.address, {.names = {}, .token = ticket.token}, ticket.host);
}

void Session::setLooking(bool looking) {
    QMetaObject::invokeMethod(_base, [this, looking, number = ++_looks] {
        _finder.reset();
        if (looking) {
            _finder = std::make_unique<Finder>(_catalog, [this, number] {
                QList<Sighting> rooms = _finder->rooms();
                rooms.removeIf([this](const Sighting& room) {
                    return _visit && room.address.key == _visit->key();
                });
                report(_looks, number, &Session::nearbyChanged, rooms);
            });
        }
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
        _visit = new Visit(_catalog, _base);
        const auto forward = [&]<class... Values>(void (Visit::*from)(Values...),
                                                  void (Session::*to)(Values...)) {
            connect(_visit, from, _base, [this, number, to](Values... values) {
                report(_visits, number, to, values...);
            });
        };
        forward(&Visit::hosting, &Session::hosting);
        forward(&Visit::ticketIssued, &Session::ticketIssued);
        forward(&Visit::updated, &Session::updated);
        forward(&Visit::gestured, &Session::gestured);
        forward(&Visit::roundTripMeasured, &Session::roundTripMeasured);
        forward(&Visit::ended, &Session::ended);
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
