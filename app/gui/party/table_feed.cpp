#include "app/gui/party/table_feed.h"

namespace conquer::gui {

using namespace std::chrono_literals;

TableFeed::TableFeed(Show show) : _show(std::move(show)) {
    _frame.setSingleShot(true);
    _frame.setTimerType(Qt::PreciseTimer);
    _frame.setInterval(17ms);
    _frame.callOnTimeout([this] {
        _spent = {};
        showSome();
    });
}

void TableFeed::add(int table, const net::Update& update) {
    _waiting.push_back({table, update, QDeadlineTimer(longestWait)});
    if (update.game && update.game->info().realTime) {
        flush();
    } else {
        showSome();
    }
}

void TableFeed::flush() {
    while (!_waiting.empty()) {
        showNext();
    }
}

void TableFeed::showSome() {
    while (!_waiting.empty() && (_spent < allowance || _waiting.front().due.hasExpired())) {
        if (!_frame.isActive()) {
            _frame.start();
        }
        const auto began = std::chrono::steady_clock::now();
        showNext();
        _spent += std::chrono::steady_clock::now() - began;
    }
}

void TableFeed::showNext() {
    const Waiting next = std::move(_waiting.front());
    _waiting.pop_front();
    _show(next.table, next.update);
}

} // namespace conquer::gui
