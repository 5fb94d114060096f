// One of our programs as a real process, with a data folder of its own.
#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace conquer::test {

class Program {
public:
    /// Arguments are split at spaces.
    explicit Program(const QString& arguments, const QString& name = "conquer-cli");
    ~Program();

    /// Waits for a line or for the end of the program, and leaves the line to be read.
    bool awaitLine();
    /// The next JSON line of this type. Empty if the program ends, or takes too long, without one.
    QJsonObject await(const QString& type);
    /// Types a line, and gives all the JSON lines up to and including its answer.
    QList<QJsonObject> type(const QByteArray& line);
    bool accepts(const QByteArray& line) { return type(line).last()["type"] == "done"; }
    QJsonObject state();

    /// Ends the input after these bytes, and gives the exit status, or -1 for a crash or a hang.
    int finish(const QByteArray& input = {});
    /// The JSON lines of this type that have been read so far, or by `finish`.
    QList<QJsonObject> seen(const QString& type) const;
    QByteArray output() const { return _output; }
    QByteArray errors() { return _process.readAllStandardError(); }
    QProcess& process() { return _process; }

private:
    QJsonObject next();

    QTemporaryDir _data;
    QProcess _process;
    QByteArray _output;
};

/// "link ..." for the first two neighbours of one colour in a `state` line, from the top or bottom.
QByteArray anyLink(const QJsonObject& state, bool fromBottom = false);

} // namespace conquer::test
