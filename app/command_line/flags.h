// Reads the flags that the programs have in common, and keeps the first complaint about any.
#pragma once

#include "engine/core/game.h"

#include <QCommandLineParser>

#include <span>

namespace conquer {

struct Flag {
    const char* name;
    /// What it takes, or empty.
    const char* value;
    const char* meaning;
    /// The commands that it goes with. Empty for all.
    const char* commands = "";
};

class Flags {
public:
    /// --help and --version are always there.
    Flags(std::span<const Flag> known, const QStringList& arguments);

    static QString describe(std::span<const Flag> known);
    /// One line of a help text.
    static QString row(const std::string& left, const std::string& right);

    /// The arguments that are not flags.
    Words words() const;
    bool has(const char* name) const { return _parser.isSet(QLatin1String(name)); }
    QString value(const char* name) const { return _parser.value(QLatin1String(name)); }
    QStringList values(const char* name) const { return _parser.values(QLatin1String(name)); }
    std::optional<std::uint64_t> number(const char* name, std::uint64_t min, std::uint64_t max);
    std::vector<Level> levels(const char* name);
    /// From --set.
    Settings settings();

    void complain(const Reason& reason) { _complaint = _complaint.value_or(reason); }
    const std::optional<Reason>& complaint() const { return _complaint; }

    /// The result's value, or else a complaint and a blank.
    template <class T>
    T take(const Result<T>& result) {
        if (!result) {
            complain(result.reason());
        }
        return result ? *result : T{};
    }

private:
    QCommandLineParser _parser;
    std::optional<Reason> _complaint;
};

} // namespace conquer
