#include "app/gui/shell/launch_options.h"

#include "app/gui/match/wording.h"
#include "app/lines/flags.h"
#include "app/store/replay_file.h"
#include "engine/catalog.h"
#include "net/room/lock.h"
#include "net/room/room_plan.h"

#include <QFileInfo>

namespace conquer::gui {
namespace {

constexpr auto flags = std::to_array<Flag>({
    {"host", "GAME", "open a room at once"},
    {"join", "ADDRESS", "join a room at once"},
    {"match", "GAME", "play whoever nearby asks for a quick match"},
    {"code", "CODE", "with --host or --join: the room's code"},
    {"watch", "", "with --join: look on without a seat"},
    {"interface", "NAME", "look and be found only on this network; may be repeated"},
    {"name", "NAME", "go by this name, for this run"},
    {"port", "PORT", "host on this port; 0 takes a free one"},
    {"players", "N", "with --host: seats in all, bots included"},
    {"bot", "LEVEL", "with --host: add an easy, medium or hard bot"},
    {"set", "KEY=VALUE", "with --host or --match: change a setting"},
    {"seed", "N", "make chance repeatable"},
    {"data-dir", "DIR", "keep settings, history and best results here"},
    {"qml-dir", "DIR", "take screens and sounds from here, and reload each save"},
    {"export-qml", "DIR", "write the screens and sounds here, to edit"},
    {"gallery", "", "browse every screen and state"},
    {"screenshots", "DIR", "write a picture of each of them here"},
});

void readWayIn(Flags& given, LaunchOptions& options) {
    Words words = given.words();
    options.hostGame = given.value("host");
    options.matchGame = given.value("match");
    if (given.has("join")) {
        options.joinAddress = given.value("join");
    } else if (const QString first = QString::fromStdString(words.empty() ? "" : words.front());
               first.startsWith(u"conquer://", Qt::CaseInsensitive)) {
        options.joinAddress = first;
        words.erase(words.begin());
    } else if (!given.has("host") && !given.has("match") &&
               (QFileInfo(first).isFile() ||
                QFileInfo(first).suffix().toLower() == QLatin1String(store::replaySuffix))) {
        options.replayFile = first;
        words.erase(words.begin());
    }
    if (!words.empty()) {
        given.complain(because("“%1” is one word too many.", words.front()));
    }
    const bool joins = options.joinAddress.has_value();
    if (int{given.has("host")} + int{given.has("match")} + int{joins} > 1) {
        given.complain(because("Choose one of --host, --join and --match."));
    }
    options.watches = given.has("watch");
    if (options.watches && !joins) {
        given.complain(because("--watch goes with --join."));
    }
    options.code = QString::fromStdString(given.take(net::checkCode(given.value("code"))));
    if (given.has("code") && !joins && !given.has("host")) {
        given.complain(because("--code goes with --host or --join."));
    } else if (given.has("code") && options.code.isEmpty()) {
        given.complain(because("--code needs a code."));
    }
}

void readRoom(Flags& given, LaunchOptions& options) {
    for (const char* flag : {"players", "bot"}) {
        if (given.has(flag) && !given.has("host")) {
            given.complain(because("--%1 goes with --host.", flag));
        }
    }
    if (!given.has("host") && !given.has("match")) {
        if (given.has("set")) {
            given.complain(because("--set goes with --host or --match."));
        }
        return;
    }
    const QString gameId = given.has("host") ? options.hostGame : options.matchGame;
    const Game* game = given.take(findGame(catalog(), gameId.toStdString()));
    const std::vector<Level> bots = given.levels("bot");
    const Settings settings = given.settings();
    for (const auto& [key, value] : settings) {
        options.settings[QString::fromStdString(key)] = QString::fromStdString(value);
    }
    const int fewest = 1 + static_cast<int>(bots.size());
    options.friends =
        static_cast<int>(given.number("players", fewest, 1000).value_or(std::max(2, fewest))) -
        fewest;
    if (game) {
        given.take(net::planRoom(*game, 1 + options.friends, bots, settings));
    }
}

} // namespace

Result<LaunchOptions> parseLaunchOptions(const QStringList& arguments) {
    Flags given(flags, arguments);
    LaunchOptions options;
    if (given.has("help")) {
        options.answer = "Usage: conquer [OPTION]... [conquer://INVITE | REPLAY.conquer]\n\n" +
                         Flags::describe(flags);
    } else if (given.has("version")) {
        options.answer = QStringLiteral("conquer " CONQUER_VERSION "\n");
    }
    readWayIn(given, options);
    options.interfaces = given.values("interface");
    options.name = given.value("name");
    if (const auto port = given.number("port", 0, std::numeric_limits<quint16>::max())) {
        options.port = static_cast<int>(*port);
    }
    options.bots = given.values("bot");
    options.seed = given.number("seed", 0, std::numeric_limits<std::uint64_t>::max());
    options.dataFolder = given.value("data-dir");
    options.qmlFolder = given.value("qml-dir");
    if (given.has("qml-dir") && !QFileInfo::exists(options.qmlFolder + "/Main.qml")) {
        given.complain(
            because("There is no Main.qml in %1. --export-qml writes a folder to start from.",
                    options.qmlFolder.toStdString()));
    }
    options.exportFolder = given.value("export-qml");
    options.screenshotFolder = given.value("screenshots");
    options.gallery = given.has("gallery");
    readRoom(given, options);
    return given.complaint() ? Result<LaunchOptions>(*given.complaint()) : options;
}

} // namespace conquer::gui
