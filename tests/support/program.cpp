#include "tests/support/program.h"

#include "tests/support/paths.h"
#include "tests/support/wait.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace conquer::test {

Program::Program(const QString& arguments, const QString& name) {
    _process.start(programPath(name), QStringList{"--data-dir", _data.path()} +
                                          arguments.split(u' ', Qt::SkipEmptyParts));
    _process.waitForStarted();
}

Program::~Program() {
    _process.kill();
    _process.waitForFinished();
}

bool Program::awaitLine() {
    return eventually([&] {
        return _process.canReadLine() || _process.state() == QProcess::NotRunning ||
               (_process.waitForReadyRead(5) && _process.canReadLine());
    });
}

QJsonObject Program::next() {
    if (!awaitLine()) {
        return {};
    }
    const QByteArray line = _process.readLine();
    _output += line;
    return QJsonDocument::fromJson(line).object();
}

QJsonObject Program::await(const QString& type) {
    QJsonObject line = next();
    while (!line.isEmpty() && line["type"] != type) {
        line = next();
    }
    return line;
}

QList<QJsonObject> Program::type(const QByteArray& line) {
    _process.write(line + '\n');
    QList<QJsonObject> lines{next()};
    while (!lines.last().isEmpty() && lines.last()["type"] != "done" &&
           lines.last()["type"] != "refused") {
        lines.append(next());
    }
    return lines;
}

QJsonObject Program::state() {
    const QList<QJsonObject> lines = type("state");
    return lines.value(lines.size() - 2);
}

int Program::finish(const QByteArray& input) {
    if (_process.state() != QProcess::NotRunning) {
        _process.write(input);
        _process.closeWriteChannel();
    }
    const bool ended = eventually([&] { return _process.state() == QProcess::NotRunning; });
    _output += _process.readAllStandardOutput();
    return ended && _process.exitStatus() == QProcess::NormalExit ? _process.exitCode() : -1;
}

QList<QJsonObject> Program::seen(const QString& type) const {
    QList<QJsonObject> found;
    for (const QByteArray& line : _output.split('\n')) {
        if (const QJsonObject object = QJsonDocument::fromJson(line).object();
            object["type"] == type) {
            found.append(object);
        }
    }
    return found;
}

QByteArray anyLink(const QJsonObject& state, bool fromBottom) {
    static const QRegularExpression marks("[*?]");
    QStringList rows = state["board"].toVariant().toStringList();
    for (QString& row : rows) {
        row.remove(marks);
    }
    for (int step = 0; step < rows.size(); ++step) {
        const int y = fromBottom ? static_cast<int>(rows.size()) - 1 - step : step;
        for (int x = 0; x < rows[y].size(); ++x) {
            for (const auto& [otherX, otherY] : {std::pair{x + 1, y}, {x, y + 1}}) {
                if (rows.value(otherY).mid(otherX, 1) == rows[y][x]) {
                    return QString::asprintf("link %d %d %d %d", x, y, otherX, otherY).toUtf8();
                }
            }
        }
    }
    return "state";
}

} // namespace conquer::test
