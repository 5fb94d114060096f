#include "net/room/session.h"

#include "net/discovery/lookout.h"
#include "net/room/visit.h"

namespace conquer::net {

struct Session::Inside {
    Visit* visit = nullptr;
    std::optional<Lookout> lookout;
    std::optional<Vigil> trial;
    QList<Address> servers;
    std::unique_ptr<Radio> radio = makeRadio();
};

Session::Session(const Catalog& catalog, QObject* parent)
    : QObject(parent), _catalog(catalog), _base(new QObject), _inside(std::make_unique<Inside>()) {
    _thread.setObjectName(QStringLiteral("conquer-room"));
    _base->moveToThread(&_thread);
    connect(&_thread, &QThread::finished, _base, &QObject::deleteLater);
    _inside->radio->moveToThread(&_thread);
    connect(_base, &QObject::destroyed, [this] {
        _inside->trial.reset();
        _inside->radio.reset();
    });
    connect(_inside->radio.get(), &Radio::troubled, _base, [this](const auto& trouble) {
        QMetaObject::invokeMethod(
            this, [this, trouble] { emit bluetoothTroubled(trouble); }, Qt::QueuedConnection);
    });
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
        visit.join(address, party,
                   place.empty()
                       ? (address.isServer ? address.server() : address).text().toStdString()
                       : place);
    });
}

void Session::order(const Address& server, const RoomPlan& plan, Party party,
                    const std::string& place) {
    party.order = orderFor(plan);
    party.code = plan.code;
    Address address = server;
    address.isServer = true;
    join(address, party, place);
}

void Session::rejoin(const Ticket& ticket) {
    join(ticket.address, {.names = {}, .token = ticket.token},
         ticket.address.isServer ? "" : ticket.host);
}

void Session::setLooking(bool looking) {
    QMetaObject::invokeMethod(_base, [this, looking, number = ++_looks] {
        _inside->lookout.reset();
        if (!looking) {
            return;
        }
        _inside->lookout.emplace(_catalog, *_inside->radio, [this, number] {
            QList<Sighting> rooms = _inside->lookout->rooms();
            rooms.removeIf([this](const Sighting& room) {
                return _inside->visit && room.address.key == _inside->visit->key();
            });
            report(_looks, number, &Session::serversChanged, _inside->lookout->servers());
            report(_looks, number, &Session::nearbyChanged, rooms);
        });
        _inside->lookout->setServers(_inside->servers);
    });
}

void Session::setServers(const QList<Address>& servers) {
    QMetaObject::invokeMethod(_base, [this, servers] {
        _inside->servers = servers;
        if (_inside->lookout) {
            _inside->lookout->setServers(servers);
        }
    });
}

void Session::useBluetooth(bool on, const QString& adapter) {
    QMetaObject::invokeMethod(_base, [this, on, adapter] { _inside->radio->use(on, adapter); });
}

void Session::tryBluetooth(bool trying) {
    QMetaObject::invokeMethod(_base, [this, trying] {
        _inside->trial.reset();
        if (trying) {
            _inside->trial.emplace(
                *_inside->radio, [this] { return _inside->radio->scan(); }, [] {});
        }
    });
}

void Session::leave() {
    ++_visits;
    withVisit([this](Visit& visit) {
        visit.end();
        _inside->visit = nullptr;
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
        _inside->visit = new Visit(_catalog, *_inside->radio, _base);
        const auto forward = [&]<class... Values>(void (Visit::*from)(Values...),
                                                  void (Session::*to)(Values...)) {
            connect(_inside->visit, from, _base, [this, number, to](Values... values) {
                report(_visits, number, to, values...);
            });
        };
        forward(&Visit::hosting, &Session::hosting);
        forward(&Visit::ticketIssued, &Session::ticketIssued);
        forward(&Visit::updated, &Session::updated);
        forward(&Visit::gestured, &Session::gestured);
        forward(&Visit::roundTripMeasured, &Session::roundTripMeasured);
        forward(&Visit::ended, &Session::ended);
        open(*_inside->visit);
    });
}

void Session::withVisit(std::function<void(Visit&)> work) {
    QMetaObject::invokeMethod(_base, [this, work = std::move(work)] {
        if (_inside->visit) {
            work(*_inside->visit);
        }
    });
}

} // namespace conquer::net
