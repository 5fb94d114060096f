// What the other end can say once it is through the handshake: to a server, and to a guest.
#include "engine/catalog.h"
#include "executor/inline_executor.h"
#include "net/core/guest/guest.h"
#include "net/core/link/secure_link.h"
#include "net/core/wire/cbor.h"
#include "net/server/server_monitor.h"
#include "tests/fuzz/inputs.h"
#include "tests/fuzz/probe.h"
#include "tests/fuzz/specimen.h"
#include "tests/fuzz/target.h"

namespace conquer::fuzz {
namespace {

using namespace net;

constexpr int callersAtOnce = 3;
constexpr std::size_t mostSteps = 40;

/// A hello opens a new connection for its caller, and any other message goes over the present one.
struct Step {
    static constexpr bool asList = true;
    int caller = 0;
    Value message;
    int tenthsAfter = 0;

    static void fields(auto& self, auto& field) {
        field(1, "caller", self.caller, {.max = callersAtOnce - 1});
        field(2, "message", self.message);
        field(3, "tenthsAfter", self.tenthsAfter, {.max = 60});
    }
};

class Caller {
public:
    void say(Server& server, const Value& message) {
        const QByteArray body = toCbor(message);
        if (kindOf(message).number == Hello::kind.number) {
            _link = SecureLink::asGuest(_toGuest.link(), {});
            QObject::connect(_link.get(), &Link::received, _link.get(), [this](const auto& bytes) {
                const Packet packet = Packet::read(bytes);
                _heard = packet.type == Packet::Type::Numbered ? packet.number : _heard;
            });
            _sent = _heard = 0;
            server.admit(_toHost.link());
            _link->send(Packet{Packet::Type::Aside, 0, body}.write(), Lane::Reliable);
        } else if (_link) {
            _link->send(Packet{Packet::Type::Numbered, ++_sent, body, _heard}.write(),
                        Lane::Reliable);
        }
    }

    void exchange() {
        _toHost.repeat(_toGuest);
        _toGuest.repeat(_toHost);
        _toHost.repeat(_toGuest);
    }

private:
    Probe _toHost;
    Probe _toGuest;
    std::unique_ptr<Link> _link;
    quint32 _sent = 0;
    quint32 _heard = 0;
};

/// A room survives its own exceptions, but nothing that a guest says may cause one.
bool readRequests(const QByteArray& input) {
    static const KeyPair identity = KeyPair::generate();
    std::array<Caller, callersAtOnce> callers;
    VirtualTime time;
    InlineExecutor executor;
    Server server(catalog(), executor, "Hall", identity, {});
    const ServerMonitor monitor(server);
    const List steps = valuesOf(input);
    for (std::size_t place = 0; place < std::min(steps.size(), mostSteps); ++place) {
        Step step;
        try {
            step = fromValue<Step>(steps[place]);
            kindOf(step.message);
        } catch (const Malformed&) {
            continue;
        }
        callers.at(step.caller).say(server, step.message);
        for (Caller& caller : callers) {
            caller.exchange();
        }
        time.pass(step.tenthsAfter * 100ms);
    }
    expect(monitor.figures().faults == 0);
    return monitor.figures().matchesStarted > 0;
}

Value helloFrom(int caller, const std::optional<Order>& order, const std::string& room) {
    return toValue(Step{caller,
                        toValue(Message(Hello{.token = std::string(22, "abc"[caller]),
                                              .names = {"Ann"},
                                              .room = room,
                                              .order = order})),
                        1});
}

Value commandFrom(int caller, const Command& command) {
    return toValue(Step{caller, toValue(Message(Request{{caller, 1}, toValue(command)})), 1});
}

QList<QByteArray> requestSeeds() {
    QList<QByteArray> seeds;
    for (const Specimen& specimen : specimens()) {
        const Game& game = *specimen.game;
        Order order{.game = game.info().id, .settings = {}};
        if (game.info().realTime) {
            order.settings = {{"countdown", "0"}};
        }
        order.quick = seeds.size() % 3 == 0 && !game.info().allowsLateJoin;
        List steps{helloFrom(0, order, "Den"),
                   order.quick ? helloFrom(1, order, "") : helloFrom(1, std::nullopt, "Den"),
                   commandFrom(0, Start{})};
        for (const Action& action : specimen.actions) {
            steps.push_back(commandFrom(0, Act{game.write(action), 30}));
        }
        std::vector<Choice> brought;
        for (const Setting& setting : game.info().seatSettings()) {
            brought.push_back({setting.key, setting.fallback});
        }
        std::vector<Choice> settings;
        for (const Setting& setting : game.info().matchSettings()) {
            settings.push_back({setting.key, setting.fallback});
        }
        for (const Command& command :
             std::vector<Command>{React{"gg"}, Sync{}, Resign{}, Again{}, Choose{brought}, Sit{},
                                  Arrange{game.info().id, settings, Level::Easy, "Bot", "1234"},
                                  Start{}, Stand{}, Remove{2}, Admit{3, true}}) {
            steps.push_back(commandFrom(0, command));
        }
        seeds.append(asInput(steps));
    }
    return seeds;
}

bool readNews(const QByteArray& input) {
    Probe host;
    VirtualTime time;
    Guest guest(catalog(), [&] { return host.link(); }, {{"Ann"}}, {"Kit"});
    std::vector<Update> updates;
    QObject::connect(&guest, &Guest::updated, &guest,
                     [&](const Update& update) { updates.push_back(update); });
    quint32 number = 0;
    for (const Value& message : valuesOf(input)) {
        host.say(Packet{Packet::Type::Numbered, ++number, toCbor(message)}.write());
        time.pass(100ms);
    }
    for (const Update& update : updates) {
        for (const AppliedEvent& applied : update.events) {
            update.game->narrate(*applied.after, applied.entry.event);
        }
        update.leadTick();
    }
    const bool hasMatch = !updates.empty() && updates.back().state;
    if (hasMatch) {
        useAsGuest(*updates.back().game, *updates.back().state);
    }
    return hasMatch;
}

QList<QByteArray> newsSeeds() {
    QList<QByteArray> seeds;
    for (const auto& [game, before, entries, actions] : specimens()) {
        News first;
        first.lobby = {.game = game->info().id,
                       .rulesVersion = game->info().rulesVersion,
                       .phase = Phase::Playing,
                       .round = 1,
                       .attendees = {{.name = "Ann", .mine = true}, {.name = "Ben", .id = 1}},
                       .seats = {0}};
        if (game->table(before).seats() > 0) {
            first.snapshot = game->write(before);
        }
        News second;
        second.answers = {{1, because("No.")}};
        second.reactions = {{1, "Ben", "gg"}};
        for (const Entry& entry : entries) {
            News& news = first.entries.size() < entries.size() / 2 ? first : second;
            news.entries.push_back({entry.tick, entry.cause, game->write(entry.event)});
            news.tick = entry.tick;
        }
        List messages{toValue(Message(first)), toValue(Message(second))};
        if (!actions.empty()) {
            messages.push_back(toValue(Message(Gesture{1, game->write(actions.front()), 1})));
        }
        seeds.append(asInput(messages));
    }
    return seeds;
}

} // namespace

std::vector<Target> roomTargets() {
    return {{"requests", readRequests, requestSeeds, Target::Form::Values},
            {"news", readNews, newsSeeds, Target::Form::Values}};
}

} // namespace conquer::fuzz
