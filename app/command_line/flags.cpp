#include "app/command_line/flags.h"

namespace conquer {

Flags::Flags(std::span<const Flag> known, const QStringList& arguments) {
    for (const Flag& flag : known) {
        _parser.addOption({QLatin1String(flag.name), {}, QLatin1String(flag.value)});
    }
    _parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    _parser.addOption(QCommandLineOption(QStringLiteral("version")));
    if (!_parser.parse(arguments)) {
        complain(because("%1", _parser.errorText().toStdString()));
    }
}

QString Flags::describe(std::span<const Flag> known) {
    QString text;
    for (const Flag& flag : known) {
        text += row(std::string("--") + flag.name + " " + flag.value, flag.meaning);
    }
    return text + row("--help, --version", "show this, or the version");
}

QString Flags::row(const std::string& left, const std::string& right) {
    return QString::fromStdString("  " + left).leftJustified(22) +
           QString::fromStdString(" " + right + "\n");
}

Words Flags::words() const {
    Words all;
    for (const QString& word : _parser.positionalArguments()) {
        all.push_back(word.toStdString());
    }
    return all;
}

std::optional<std::uint64_t> Flags::number(const char* name, std::uint64_t min, std::uint64_t max) {
    if (!has(name)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const std::uint64_t given = value(name).toULongLong(&isNumber);
    if (!isNumber || given < min || given > max) {
        complain(because("--%1 must be a whole number from %2 to %3, not “%4”.", name, min, max,
                         value(name).toStdString()));
        return std::nullopt;
    }
    return given;
}

std::vector<Level> Flags::levels(const char* name) {
    std::vector<Level> all;
    for (const QString& level : values(name)) {
        all.push_back(take(parseLevel(level.toStdString())));
    }
    return all;
}

Settings Flags::settings() {
    Settings all;
    for (const QString& pair : values("set")) {
        if (!pair.contains(u'=')) {
            complain(because("--set takes KEY=VALUE, not “%1”.", pair.toStdString()));
        }
        all[pair.section(u'=', 0, 0).toStdString()] = pair.section(u'=', 1).toStdString();
    }
    return all;
}

} // namespace conquer
