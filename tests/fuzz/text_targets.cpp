// What people type, paste or save, or their browsers send: invites, lines, each game's levels or
// decks, sounds, and HTTP requests.
#include "app/audio/wav.h"
#include "app/command_line/lobby_line.h"
#include "app/command_line/typed_line.h"
#include "app/store/item_file.h"
#include "engine/catalog.h"
#include "engine/core/match.h"
#include "net/core/link/address.h"
#include "net/core/wire/cipher.h"
#include "net/http/request.h"
#include "tests/fuzz/inputs.h"
#include "tests/fuzz/specimen.h"
#include "tests/fuzz/target.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/setup.h"

#include <QStringEncoder>

#include <cmath>

namespace conquer::fuzz {
namespace {

bool readInvite(const QByteArray& input) {
    const Result<net::Address> address = net::parseAddress(QString::fromUtf8(input));
    if (address) {
        const Result<net::Address> again = net::parseAddress(address->invite());
        expect(again && again->invite() == address->invite());
    }
    return static_cast<bool>(address);
}

QList<QByteArray> inviteSeeds() {
    const QByteArray key = "?key=" + net::spellKey(QByteArray(net::keyBytes, 'k')).toLatin1();
    return {"192.0.2.1",
            "2001:db8::1",
            "[fe80::1%eth0]:4000",
            "hall.example/Zo%C3%AB's den",
            "conquer://192.0.2.1:27460" + key + "&server=1",
            "Join me: <conquer://192.0.2.1:27460" + key +
                "#also=fe80::1,10.0.0.1/pass=" + QByteArray(20, '0') + "|here>.",
            "\u200e１９２。０。２。１：۲۷۴۶۰",
            ("conquer://club.example:27460/Den" + key).toPercentEncoding(),
            "https://club.example:8443/Den#" + key.mid(1) + "/port=4000",
            "conquer://bluetooth:00:1A:7D:DA:71:13" + key};
}

bool typeLine(Match& match, const QByteArray& line) {
    const Game& game = match.game();
    const Result<TypedLine> typed = parseLine(game, line);
    if (typed && typed->verb == TypedLine::Verb::Lobby) {
        net::Lobby lobby;
        lobby.attendees = {{.name = "Ann", .mine = true}, {.name = "Ben", .id = 1}};
        const Result<net::Command> command = parseLobbyLine(typed->words, lobby, catalog());
        // A room takes a command that it cannot read for a broken app, and ends the connection.
        if (command) {
            fromValue<net::Command>(toValue(*command));
        }
    } else if (typed && typed->verb == TypedLine::Verb::Act) {
        const Action action = game.readAction(game.write(typed->action));
        const Result<Action> again = game.parse(split(game.spell(action)));
        expect(again && digest(game.write(*again)) == digest(game.write(action)));
        if (game.delivery(action) != Delivery::Gesture) {
            match.act({typed->seat.value_or(0), 0}, action);
        }
        match.advance(match.table().tick + (ticksPerSecond / 2));
        game.check(match.state());
    }
    return static_cast<bool>(typed);
}

/// The first line names the game.
bool readLines(const QByteArray& input) {
    QList<QByteArray> lines = input.split('\n');
    const Result<const Game*> game = findGame(catalog(), lines.takeFirst().toStdString());
    if (!game) {
        return false;
    }
    Match match(**game, test::setupOf(**game, 2), Seed::fromNumber(1));
    match.advance(0);
    return std::count_if(lines.begin(), lines.end(),
                         [&](const QByteArray& line) { return typeLine(match, line); }) > 0;
}

QList<QByteArray> lineSeeds() {
    QList<QByteArray> seeds;
    for (const Specimen& specimen : specimens()) {
        const Game& game = *specimen.game;
        Words lines{game.info().id, "@1 wait 100"};
        for (const Action& action : specimen.actions) {
            lines.push_back(game.spell(action));
        }
        if (game.table(specimen.before).seats() == 0) {
            for (const auto& usages : {usageOf(game, true), lobbyUsage()}) {
                for (const Usage& usage : usages) {
                    lines.push_back(usage.form);
                }
            }
        }
        seeds.append(QByteArray::fromStdString(join(lines, "\n")));
    }
    return seeds;
}

/// What is accepted must read the same once it has been saved, and must be playable.
bool readItems(const Game& game, const QByteArray& input) {
    const Collection& collection = *game.info().collection;
    const Reading reading = store::readItemFile(collection, fileWith(input));
    if (reading.refusal()) {
        return false;
    }
    const Item& item = reading.items.at(0);
    const Result<Item> again = collection.itemFor(item.text());
    expect(again && again->name == item.name && again->body == item.body);
    collection.report(item);
    collection.draw(item);
    Setup setup = test::setupOf(game, game.info().minSeats);
    for (Settings* settings : {&setup.settings, &setup.entrants.front().settings}) {
        if (settings->contains(collection.setting)) {
            (*settings)[collection.setting] = item.text();
        }
    }
    const Match match(game, setup, Seed::fromNumber(1));
    game.readEvent(game.write(match.log().at(0).event));
    playOn(game, setup);
    return true;
}

QList<QByteArray> itemSeeds(const Collection& collection) {
    QList<QByteArray> seeds;
    for (const Item& item : collection.builtIn()) {
        seeds.append(QByteArray::fromStdString(item.text()));
    }
    QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    return seeds << QByteArray(wide(QString::fromUtf8(seeds.front()).replace("\n", "\r\n")));
}

bool readSound(const QByteArray& input) {
    const audio::SoundOrFault read = audio::decodeWav(input);
    const auto* sound = std::get_if<audio::Sound>(&read);
    expect(!sound || std::all_of(sound->samples.begin(), sound->samples.end(),
                                 [](float sample) { return std::isfinite(sample); }));
    return sound != nullptr;
}

bool readHttp(const QByteArray& input) {
    const std::optional<qsizetype> length = http::headLength(input);
    if (!length) {
        return false;
    }
    const QByteArray head = input.left(*length);
    // However the bytes are split on their way, the head ends in the same place.
    expect(http::headLength(head) == length && !http::headLength(head.chopped(1)));
    const std::optional<http::Request> request = http::parseRequest(head);
    if (request) {
        expect(request->path.startsWith('/') && !request->path.contains('?'));
        for (const auto& [name, value] : request->headers.asKeyValueRange()) {
            expect(!(name + value).contains('\r') && !(name + value).contains('\n'));
            expect(!request->list(name).contains(QByteArray()));
        }
    }
    return request.has_value();
}

QList<QByteArray> httpSeeds() {
    return {"HEAD /Den?x=1 HTTP/1.0\nHost: [fd00::7]:27460\n\n",
            "GET /room/socket HTTP/1.1\r\nHost: club.example\r\nUpgrade: websocket\r\n"
            "Origin: https://club.example\r\nX-Forwarded-For: 203.0.113.7, 10.0.0.1\r\n"
            "X-Forwarded-For: ::1\r\n\r\n"};
}

} // namespace

std::vector<Target> textTargets() {
    std::vector<Target> list{
        {"invites", readInvite, inviteSeeds},
        {"lines", readLines, lineSeeds},
        {"http", readHttp, httpSeeds},
        {"sounds", readSound,
         [] { return QList{test::bytesOf(test::sourcePath("resources/sounds/up.wav"))}; }}};
    for (const Game* game : catalog()) {
        if (const Collection* collection = game->info().collection) {
            list.push_back({collection->plural,
                            [game](const QByteArray& input) { return readItems(*game, input); },
                            [collection] { return itemSeeds(*collection); }});
        }
    }
    return list;
}

} // namespace conquer::fuzz
