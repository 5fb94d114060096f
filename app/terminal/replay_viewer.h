// conquer-cli replay: plays a stored match or a replay file, at its own pace or all at once.
#pragma once

#include "app/store/replay.h"
#include "app/terminal/line_reader.h"
#include "app/terminal/options.h"
#include "app/terminal/printer.h"

#include <QElapsedTimer>
#include <QTimer>

namespace conquer::terminal {

/// Gives the reason if it failed.
std::optional<Reason> showReplay(const Options& options, const Catalog& catalog, Printer& printer,
                                 Executor& executor);

/// A person can steer it by typing. For anyone else it plays to the end.
class ReplayViewer : public QObject {
public:
    ReplayViewer(store::Replay& replay, double speed, Printer& printer, Executor& executor);

    /// Why it ended before its time, if it did.
    const Refusal& failure() const { return _failure; }

private:
    void show(int moment, bool cues);
    void setPlaying(bool playing);
    void advance();
    void runLines();
    std::optional<Reason> run(const Words& words);

    store::Replay& _replay;
    Printer& _printer;
    double _speed;
    Refusal _failure;
    int _playedFrom = 0;
    QElapsedTimer _played;
    QTimer _frame;
    LineReader _input;
};

} // namespace conquer::terminal
