// A match between two, and a third party who tries the room's limits.
#pragma once

#include "engine/dots/game.h"
#include "tests/net/visitor.h"

namespace conquer::test {

/// A guest that says whatever a test likes.
struct RawGuest {
    std::unique_ptr<net::Link> link;
    std::optional<net::Goodbye> goodbye;
    std::optional<net::Fault> fault;
    quint32 sent = 0;
    quint32 received = 0;

    explicit RawGuest(Air& air) : link(air.dial()) {
        QObject::connect(link.get(), &net::Link::failed, link.get(),
                         [this](net::Fault what) { fault = fault.value_or(what); });
        QObject::connect(link.get(), &net::Link::received, link.get(),
                         [this](const QByteArray& bytes) {
                             const net::Packet packet = net::Packet::read(bytes);
                             if (packet.type == net::Packet::Type::Aside) {
                                 goodbye = std::get<net::Goodbye>(*net::decode(packet.body));
                             } else if (packet.type == net::Packet::Type::Numbered) {
                                 received = packet.number;
                             }
                         });
    }

    void send(net::Packet::Type type, quint32 number, const QByteArray& body) const {
        link->send(net::Packet{type, number, body}.write(), net::Lane::Reliable);
    }
    void greet(const net::Hello& hello = {.token = std::string(net::minTokenLength, 't')}) const {
        send(net::Packet::Type::Aside, 0, net::encode(hello));
    }
    void say(const QByteArray& body) { send(net::Packet::Type::Numbered, ++sent, body); }

    std::string awaitGoodbye() const {
        return until([&] { return fault.has_value(); }) && goodbye ? spell(goodbye->reason)
                                                                   : "none";
    }
};

struct OngoingMatch {
    FastForward time;
    TestRoom room;
    Visitor ann{room, {{"Ann"}}};
    Air air{room};
    Visitor ben{air, {.names = {"Ben"}, .code = "Otter"}};
    bool hasBegun = ben.reaches(net::Phase::Playing);
    Air other{room};

    explicit OngoingMatch(const std::string& code = {}) : room(planWith(code)) {}

    static net::RoomPlan planWith(const std::string& code) {
        net::RoomPlan plan = planOf(dots::game(), 2);
        plan.code = code;
        return plan;
    }

    bool isUndisturbed() {
        return air.dials == 1 && ben.type("down 0 0").empty() && ann.type("down 1 1").empty();
    }

    /// Gives the refusal, or nothing.
    std::string watchWith(const std::string& code) {
        const Visitor watcher(other, {.names = {}, .code = code});
        return until([&] { return watcher.last.game || !watcher.ending.empty(); }) ? watcher.ending
                                                                                   : "no answer";
    }
};

} // namespace conquer::test
