#include "app/terminal/line_reader.h"

#include "app/command_line/typed_line.h"
#include "app/terminal/console.h"

#include <mutex>
#include <thread>

namespace conquer::terminal {

/// A read cannot be interrupted on every system, so its thread may outlive the reader.
struct LineReader::Mailbox {
    std::mutex mutex;
    LineReader* reader = nullptr;
};

LineReader::LineReader() : _mailbox(std::make_shared<Mailbox>()) {
    _mailbox->reader = this;
}

LineReader::~LineReader() {
    const std::scoped_lock lock(_mailbox->mutex);
    _mailbox->reader = nullptr;
}

std::optional<QByteArray> LineReader::peek() {
    if (!_lines.isEmpty()) {
        return _lines.front();
    }
    if (!_hasEnded && !std::exchange(_isReading, true)) {
        std::thread([mailbox = _mailbox] {
            const QByteArray bytes = console::read();
            const std::scoped_lock lock(mailbox->mutex);
            if (LineReader* reader = mailbox->reader) {
                QMetaObject::invokeMethod(
                    reader, [reader, bytes] { reader->take(bytes); }, Qt::QueuedConnection);
            }
        }).detach();
    }
    return std::nullopt;
}

void LineReader::pop() {
    _lines.removeFirst();
}

void LineReader::take(const QByteArray& bytes) {
    _isReading = false;
    _hasEnded = bytes.isEmpty();
    for (const char byte : bytes) {
        if (byte == '\n') {
            endLine();
        } else if (_partial.size() <= maxLineBytes && byte != '\r') {
            _partial += byte;
        }
    }
    if (_hasEnded && !_partial.isEmpty()) {
        endLine();
    }
    emit ready();
}

void LineReader::endLine() {
    _lines.append(std::exchange(_partial, {}));
}

} // namespace conquer::terminal
