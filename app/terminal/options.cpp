#include "app/terminal/options.h"

#include <QCommandLineParser>

#include <algorithm>

namespace conquer::terminal {
namespace {

struct Flag {
    const char* name;
    const char* value;
    /// The commands that take it. Empty for all.
    const char* commands;
    const char* meaning;
};

constexpr auto flags = std::to_array<Flag>({
    {"players", "N", "play host", "seats in all, bots included"},
    {"bot", "LEVEL", "play host simulate", "add a bot: easy, medium or hard; may be repeated"},
    {"set", "KEY=VALUE", "", "change a setting; may be repeated"},
    {"name", "NAME", "", "your name; in play, repeat it for the other people"},
    {"port", "PORT", "host", "listen on this port; 0 takes a free one"},
    {"watch", "", "join", "look on without a seat"},
    {"games", "N", "simulate", "how many matches to play"},
    {"autoplay", "LEVEL", "play host join", "a bot plays your seat, and no input is read"},
    {"manual-clock", "", "play", "no countdown, and time passes only on `wait MS`"},
    {"seed", "N", "", "make chance repeatable"},
    {"data-dir", "DIR", "", "keep best results here"},
    {"json", "", "", "write one JSON object a line"},
    {"help", "", "", "show this"},
    {"version", "", "", "show the version"},
});

constexpr auto commands = std::to_array<std::string_view>({"play", "host", "join", "simulate"});

/// Reads values from the parser, and keeps the first complaint about any of them.
class Reader {
public:
    Reader(const QCommandLineParser& parser, const Catalog& catalog)
        : _parser(parser), _catalog(catalog) {}

    Result<Options> read() {
        if (isSet("version") || isSet("help") || word(0) == "help") {
            _options.command = isSet("version") ? Command::Version : Command::Help;
            return _options;
        }
        readCommand();
        if (_complaint) {
            return *_complaint;
        }
        readFlags();
        if (_options.command == Command::Join) {
            readJoin();
        } else {
            readRoom();
        }
        return _complaint ? Result<Options>(*_complaint) : _options;
    }

private:
    bool isSet(const char* name) const { return _parser.isSet(QLatin1String(name)); }
    std::string word(int at) const { return _parser.positionalArguments().value(at).toStdString(); }

    Words values(const char* name) const {
        Words all;
        for (const QString& value : _parser.values(QLatin1String(name))) {
            all.push_back(value.toStdString());
        }
        return all;
    }

    void complain(const Reason& reason) { _complaint = _complaint.value_or(reason); }

    template <class T> T take(const Result<T>& result) {
        if (!result) {
            complain(result.reason());
        }
        return result ? *result : T{};
    }

    std::optional<std::uint64_t> number(const char* name, std::uint64_t min, std::uint64_t max) {
        if (!isSet(name)) {
            return std::nullopt;
        }
        bool isNumber = false;
        const std::uint64_t given = _parser.value(QLatin1String(name)).toULongLong(&isNumber);
        if (!isNumber || given < min || given > max) {
            complain(because("--%1 must be a whole number from %2 to %3, not “%4”.", name, min, max,
                             values(name).back()));
            return std::nullopt;
        }
        return given;
    }

    void readCommand() {
        const std::string name = word(0);
        const auto found = std::find(commands.begin(), commands.end(), name);
        if (found == commands.end()) {
            const std::string known = join({commands.begin(), commands.end()}, ", ");
            complain(name.empty() ? because("Name a command: %1.", known)
                                  : because("There is no command “%1”. The commands are %2.", name, known));
            return;
        }
        _options.command = static_cast<Command>(found - commands.begin());
        if (_parser.positionalArguments().size() < 2) {
            complain(_options.command == Command::Join
                         ? because("join needs the host's address.")
                         : because("%1 needs a game, such as %2.", name, _catalog.front()->info().id));
        } else if (_parser.positionalArguments().size() > 2) {
            complain(because("“%1” is one word too many.", word(2)));
        }
        for (const Flag& flag : flags) {
            const Words takers = split(flag.commands);
            if (isSet(flag.name) && !takers.empty() &&
                std::count(takers.begin(), takers.end(), name) == 0) {
                complain(because("--%1 is for %2, not for %3.", flag.name, join(takers, ", "), name));
            }
        }
    }

    void readFlags() {
        _options.seed = number("seed", 0, std::numeric_limits<std::uint64_t>::max());
        _options.port = number("port", 0, std::numeric_limits<quint16>::max());
        _options.games = static_cast<int>(number("games", 1, 100'000'000).value_or(100));
        _options.dataFolder = _parser.value(QStringLiteral("data-dir"));
        if (isSet("autoplay")) {
            _options.autoplay = take(parseLevel(values("autoplay").back()));
        }
        for (const std::string& pair : values("set")) {
            const std::size_t equals = pair.find('=');
            if (equals == std::string::npos) {
                complain(because("--set takes KEY=VALUE, not “%1”.", pair));
            } else {
                _settings[pair.substr(0, equals)] = pair.substr(equals + 1);
            }
        }
    }

    void seatPeople(int count) {
        // The room cuts names properly. This only keeps a huge one from being refused unread.
        for (int person = 0; person < std::min(count, maxSeats); ++person) {
            const QString name = _parser.values(QStringLiteral("name")).value(person);
            _options.party.names.push_back(name.left(maxNameBytes).toStdString());
        }
        if (_options.autoplay && count != 1) {
            complain(because("--autoplay needs exactly one person's seat here, not %1.", count));
        }
    }

    void takeSeatSettings(const Game& game) {
        for (const Setting& setting : game.info().seatSettings()) {
            _options.party.settings.insert(_settings.extract(setting.key));
        }
    }

    void readJoin() {
        _options.address = take(net::parseAddress(QString::fromStdString(word(1))));
        seatPeople(isSet("watch") ? 0 : 1);
        for (const Game* game : _catalog) {
            takeSeatSettings(*game);
        }
        if (!_settings.empty()) {
            complain(because("Only the host can set “%1”.", _settings.begin()->first));
        }
    }

    void readRoom() {
        const Game* game = take(findGame(_catalog, word(1)));
        if (!game) {
            return;
        }
        std::vector<Level> bots;
        for (const std::string& level : values("bot")) {
            bots.push_back(take(parseLevel(level)));
        }
        const bool hosts = _options.command == Command::Host;
        const int botCount = static_cast<int>(bots.size());
        const int usual = std::max({1 + botCount, game->info().minSeats, hosts ? 2 : 1});
        int people = static_cast<int>(number("players", 0, 1000).value_or(usual)) - botCount;
        if (_options.command == Command::Simulate) {
            people = 0;
            if (bots.empty()) {
                complain(because("simulate needs a --bot for each seat."));
            }
        } else if (people < 0) {
            complain(because("--players counts the bots too, so it must be at least %1.", botCount));
        }
        takeSeatSettings(*game);
        take(resolve(game->info().seatSettings(), _options.party.settings));
        _options.plan = take(net::planRoom(*game, people, bots, _settings));
        _options.plan.seed = _options.seed;
        _options.plan.manualClock = isSet("manual-clock");
        seatPeople(hosts ? std::min(people, 1) : people);
    }

    const QCommandLineParser& _parser;
    const Catalog& _catalog;
    Options _options;
    Settings _settings;
    std::optional<Reason> _complaint;
};

QString row(const std::string& left, const std::string& right) {
    return QString::fromStdString("  " + left).leftJustified(28) +
           QString::fromStdString(" " + right + "\n");
}

} // namespace

Result<Options> parseOptions(const QStringList& arguments, const Catalog& catalog) {
    QCommandLineParser parser;
    for (const Flag& flag : flags) {
        QStringList names{QLatin1String(flag.name)};
        if (names.front() == u"help") {
            names << QStringLiteral("h");
        }
        parser.addOption({names, {}, QLatin1String(flag.value)});
    }
    if (!parser.parse(arguments)) {
        return because("%1", parser.errorText().toStdString());
    }
    return Reader(parser, catalog).read();
}

QString helpText(const Catalog& catalog) {
    QString text = QStringLiteral("Conquer in a terminal.\n\nUsage: conquer-cli COMMAND [OPTION]...\n\n");
    text += row("play GAME", "play here: alone, with bots, or taking turns to type");
    text += row("host GAME", "wait for friends to join from a window or a terminal");
    text += row("join ADDRESS", "join a host name, an IP address[:port] or an invite");
    text += row("simulate GAME", "play bots against each other, and count the wins");
    text += QStringLiteral("\nOptions:\n");
    for (const Flag& flag : flags) {
        text += row(std::string("--") + flag.name + " " + flag.value, flag.meaning);
    }
    for (const Game* game : catalog) {
        const GameInfo& info = game->info();
        text += QStringLiteral("\nSettings of %1, for %2 to %3 players:\n")
                    .arg(QString::fromStdString(info.id))
                    .arg(info.minSeats)
                    .arg(info.maxSeats);
        for (const auto& settings : {info.matchSettings(), info.seatSettings()}) {
            for (const Setting& setting : settings) {
                const std::string range =
                    std::to_string(setting.min) + " to " + std::to_string(setting.max);
                const std::string allowed =
                    setting.choices.empty() ? range : join(setting.choices, ", ");
                text += row(setting.key + "=" + setting.fallback,
                            setting.meaning + (setting.check ? "" : " (" + allowed + ")"));
            }
        }
    }
    return text + QStringLiteral("\nIn a match, type help for the moves.\n");
}

} // namespace conquer::terminal
