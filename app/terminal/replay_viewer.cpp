#include "app/terminal/replay_viewer.h"

#include "app/store/data_folder.h"
#include "app/store/replay_file.h"
#include "app/terminal/console.h"

#include <QCoreApplication>

namespace conquer::terminal {
namespace {

using namespace std::chrono_literals;

Result<store::Recording> load(const Options& options, Printer& printer) {
    bool isId = false;
    const store::MatchId id = options.replay.toLongLong(&isId);
    if (!isId) {
        return store::readReplayFile(options.replay);
    }
    store::Database database(store::dataFolder(options.dataFolder),
                             [&](const Reason& sentence) { printer.notice(sentence); });
    return loadRecording(database, id);
}

void report(const store::Replay& replay, const net::Update& update, bool isFirst, bool isLast,
            Printer& printer) {
    if (isFirst) {
        printer.started(update);
    }
    for (const net::AppliedEvent& applied : update.events) {
        printer.happened(replay.game(), applied);
    }
    if (isLast) {
        printer.over(update);
    }
    printer.updated(update);
}

} // namespace

std::optional<Reason> showReplay(const Options& options, const Catalog& catalog, Printer& printer,
                                 Executor& executor) {
    const Result<store::Recording> recording = load(options, printer);
    if (!recording) {
        return recording.reason();
    }
    const Result<store::Replay> replay = store::Replay::open(catalog, *recording);
    if (!replay) {
        return replay.reason();
    }
    if (!options.exportPath.isEmpty()) {
        return writeReplayFile(options.exportPath, *recording);
    }
    if (options.json) {
        for (int from = -1; const int moment : replay->moves()) {
            report(*replay, replay->play(from, moment), from < 0, moment == replay->length(),
                   printer);
            from = moment;
        }
    } else {
        const ReplayViewer viewer(*replay, options.speed, printer, executor);
        QCoreApplication::exec();
    }
    return std::nullopt;
}

ReplayViewer::ReplayViewer(const store::Replay& replay, double speed, Printer& printer,
                           Executor& executor)
    : _replay(replay), _printer(printer), _speed(speed), _input(executor) {
    _frame.setInterval(40ms);
    connect(&_frame, &QTimer::timeout, this, &ReplayViewer::advance);
    connect(&_input, &LineReader::ready, this, &ReplayViewer::runLines);
    setPlaying(true);
    if (console::isInteractive()) {
        runLines();
    }
}

void ReplayViewer::show(int moment, bool cues) {
    moment = std::clamp(moment, 0, _replay.length());
    const int from = std::exchange(_moment, moment);
    const net::Update update = cues ? _replay.play(from, moment) : _replay.seek(moment);
    report(_replay, update, from < 0, moment == _replay.length() && from != moment, _printer);
}

void ReplayViewer::setPlaying(bool playing) {
    _playedFrom = std::max(0, _moment);
    _played.start();
    if (playing) {
        _frame.start();
    } else {
        _frame.stop();
    }
}

void ReplayViewer::advance() {
    const double moment = _playedFrom + (_speed * static_cast<double>(_played.elapsed()));
    show(static_cast<int>(std::min<double>(moment, _replay.length())), true);
    if (_moment == _replay.length()) {
        _frame.stop();
        if (!console::isInteractive()) {
            QCoreApplication::quit();
        }
    }
}

void ReplayViewer::runLines() {
    for (; _input.peek(); _input.pop()) {
        const QString line = QString::fromUtf8(*_input.peek());
        _printer.answered(line, run(split(line.toLower().toStdString())));
    }
    if (_input.isAtEnd()) {
        QCoreApplication::quit();
    }
}

std::optional<Reason> ReplayViewer::run(const Words& words) {
    const std::string verb = words.empty() ? "" : words.front();
    bool hasNumber = false;
    const double number =
        QString::fromStdString(words.size() == 2 ? words[1] : "").toDouble(&hasNumber);
    if (verb == "play" || verb == "pause") {
        if (verb == "play" && _moment == _replay.length()) {
            show(0, false);
        }
        setPlaying(verb == "play");
    } else if (verb == "next" || verb == "back") {
        show(verb == "next" ? _replay.moveAfter(_moment) : _replay.moveBefore(_moment),
             verb == "next");
        setPlaying(false);
    } else if (verb == "seek" && hasNumber && number >= 0) {
        show(static_cast<int>(std::min<double>(1000 * number, _replay.length())), false);
        setPlaying(_frame.isActive());
    } else if (verb == "speed" && number >= store::slowestReplay &&
               number <= store::fastestReplay) {
        _speed = number;
        setPlaying(_frame.isActive());
    } else if (verb == "quit") {
        QCoreApplication::quit();
    } else {
        return because("Type play, pause, next, back, seek SECONDS, speed 0.5 to 4, or quit.");
    }
    return std::nullopt;
}

} // namespace conquer::terminal
