// Lines of standard input, read without blocking the event loop, and no sooner than wanted.
#pragma once

#include <QObject>

#include <memory>
#include <optional>

namespace conquer::terminal {

class LineReader : public QObject {
    Q_OBJECT

public:
    LineReader();
    ~LineReader() override;

    /// The next line, which stays next until `pop`. If there is none yet, `ready` will follow. A
    /// line over the limit is cut to one byte more than the limit.
    std::optional<QByteArray> peek();
    void pop();
    bool isAtEnd() const { return _hasEnded && _lines.isEmpty(); }

signals:
    void ready();

private:
    struct Mailbox;

    void take(const QByteArray& bytes);
    void endLine();

    std::shared_ptr<Mailbox> _mailbox;
    QByteArrayList _lines;
    QByteArray _partial;
    bool _isReading = false;
    bool _hasEnded = false;
};

} // namespace conquer::terminal
