#include "app/terminal/trace_summary.h"

#include "net/core/trace/trace.h"

#include <QBuffer>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace conquer::terminal {
namespace {

using Times = std::map<std::string, std::vector<double>>;

Result<QByteArray> bytesIn(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly)) {
        return because("%1 cannot be read: %2.", path, file.errorString().toStdString());
    }
    QByteArray bytes;
    for (bool hasMore = file.size() <= trace::maxTraceBytes; hasMore;) {
        const QByteArray part = file.read(qint64{1} << 20);
        bytes += part;
        hasMore = !part.isEmpty() && bytes.size() <= trace::maxTraceBytes;
    }
    if (std::max<qint64>(file.size(), bytes.size()) > trace::maxTraceBytes) {
        return because("%1 is larger than a trace may be, which is %2 MB.", path,
                       trace::maxTraceBytes >> 20);
    }
    return bytes;
}

void note(const QJsonValue& event, Times& times) {
    if (event["ph"].toString() == u"X" && event["dur"].isDouble()) {
        times[event["name"].toString().toStdString()].push_back(event["dur"].toDouble());
    }
}

/// For a list with an event on each line, as --trace writes it. Parsed whole, it would take ten
/// times its size in memory.
std::optional<Times> timesByLine(const QByteArray& bytes) {
    if (!bytes.startsWith("[\n")) {
        return std::nullopt;
    }
    Times times;
    QBuffer lines;
    lines.setData(bytes);
    for (lines.open(QIODevice::ReadOnly), lines.readLine(); !lines.atEnd();) {
        const QByteArray line = lines.readLine().trimmed();
        const auto event = QJsonDocument::fromJson(line.chopped(line.endsWith(',') ? 1 : 0));
        // The last line closes the list, or is where the program was killed.
        if (!event.isObject() && (!lines.atEnd() || (line.endsWith(']') && line != "]"))) {
            return std::nullopt;
        }
        note(event.object(), times);
    }
    return times;
}

Result<Times> timesIn(const std::string& path) {
    const Result<QByteArray> read = bytesIn(path);
    if (!read) {
        return read.reason();
    }
    const QByteArray& bytes = *read;
    if (std::optional<Times> times = timesByLine(bytes)) {
        return std::move(*times);
    }
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    // The format lets a list stay open, as a program that was killed leaves it, perhaps mid-line.
    for (const qsizetype end : {bytes.size(), bytes.lastIndexOf('\n')}) {
        if (document.isNull() && end > 0 && bytes.left(1024).contains('[')) {
            const QByteArray open = bytes.left(end).trimmed();
            document = QJsonDocument::fromJson(open.chopped(open.endsWith(',') ? 1 : 0) + ']');
        }
    }
    if (document.isNull()) {
        return because("%1 is not a trace: %2 at byte %3.", path, error.errorString().toStdString(),
                       error.offset);
    }
    const QJsonValue events = document.isArray() ? document.array() : document["traceEvents"];
    if (!events.isArray()) {
        return because("%1 is not a trace: it has no list of events.", path);
    }
    Times times;
    for (const QJsonValue event : events.toArray()) {
        note(event, times);
    }
    return times;
}

Timing timingOf(const std::string& name, std::vector<double> times) {
    std::sort(times.begin(), times.end());
    const std::size_t count = times.size();
    if (count == 0) {
        return {name};
    }
    return {name, static_cast<qint64>(count), (times[(count - 1) / 2] + times[count / 2]) / 2,
            times[((count * 99) + 99) / 100 - 1]};
}

} // namespace

Result<std::vector<Timing>> summariseTraces(const Words& paths) {
    Times byName;
    for (const std::string& path : paths) {
        const Result<Times> found = timesIn(path);
        if (!found) {
            return found.reason();
        }
        for (const auto& [name, times] : *found) {
            byName[name].insert(byName[name].end(), times.begin(), times.end());
        }
    }
    if (byName.empty()) {
        return because("No timings were found. Only complete events, of phase X, are counted.");
    }
    std::vector<Timing> timings;
    for (const char* name : trace::workNames) {
        timings.push_back(timingOf(name, std::move(byName[name])));
        byName.erase(name);
    }
    for (auto& [name, times] : byName) {
        timings.push_back(timingOf(name, std::move(times)));
    }
    return timings;
}

} // namespace conquer::terminal
