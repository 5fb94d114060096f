// Passes a party's tables on to a big screen in order, but only as many in each frame as there is
// time for. Tables that move together would otherwise all be redrawn in one long frame. A game in
// real time is not held back, since its view goes by the clock.
#pragma once

#include "net/core/guest/update.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <deque>
#include <functional>

namespace conquer::gui {

class TableFeed {
public:
    using Show = std::function<void(int table, const net::Update& update)>;

    /// For showing tables, in each frame.
    static constexpr std::chrono::microseconds allowance{700};
    /// A slow machine has long frames, and does not fall further behind than this.
    static constexpr std::chrono::milliseconds longestWait{150};

    explicit TableFeed(Show show);

    void add(int table, const net::Update& update);
    /// Shows all that is waiting, at once.
    void flush();

private:
    struct Waiting {
        int table;
        net::Update update;
        QDeadlineTimer due;
    };

    void showSome();
    void showNext();

    const Show _show;
    std::deque<Waiting> _waiting;
    std::chrono::nanoseconds _spent{};
    /// It runs from the first work in a frame to the end of that frame.
    QTimer _frame;
};

} // namespace conquer::gui
