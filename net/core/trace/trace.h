// Timings for finding out why a game feels slow, written in the Chrome trace format. There is one
// trace for the whole process, and while none is being written a span costs one atomic read.
#pragma once

#include <QtGlobal>

#include <array>
#include <chrono>
#include <memory>
#include <optional>

class QFile;

namespace conquer::trace {

enum class Work { Input, Rules, Encoding, Network, Drawing };
constexpr auto workNames =
    std::to_array<const char*>({"input", "rules", "encoding", "network", "drawing"});

/// A trace stops growing here.
constexpr qint64 maxTraceBytes = qint64{128} * 1024 * 1024;

/// What a trace's file holds before the first span.
constexpr char beginning[] = "[";

using Moment = std::chrono::steady_clock::time_point;

/// Writes the trace for as long as it exists.
class Recording {
public:
    Recording() = default;
    Recording(const Recording&) = delete;
    ~Recording();

    /// The file is open, and holds the `beginning`.
    void start(std::unique_ptr<QFile> file);
};

bool isOn();
/// Notes work that began at `since` and has just ended. `detail` is a literal without quotes.
void note(Work work, const char* detail, Moment since);

/// Times its own scope. Spans may nest.
class Span {
public:
    Span(Work work, const char* detail) : _work(work), _detail(detail) {
        if (isOn()) {
            _since = std::chrono::steady_clock::now();
        }
    }
    Span(const Span&) = delete;
    ~Span() {
        if (_since) {
            note(_work, _detail, *_since);
        }
    }

private:
    Work _work;
    const char* _detail;
    std::optional<Moment> _since;
};

} // namespace conquer::trace
