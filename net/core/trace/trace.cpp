#include "net/core/trace/trace.h"

#include <QCoreApplication>
#include <QFile>

#include <atomic>
#include <memory>
#include <mutex>

namespace conquer::trace {
namespace {

using namespace std::chrono;

/// A program that is killed loses no more than this.
constexpr milliseconds flushEvery{500};

struct Sink {
    std::mutex turn;
    std::unique_ptr<QFile> file;
    qint64 bytes = 0;
    Moment flushed;
};

std::atomic<bool> isWriting = false;

Sink& sink() {
    static Sink only;
    return only;
}

double microsecondsIn(steady_clock::duration time) {
    return duration<double, std::micro>(time).count();
}

} // namespace

void Recording::start(std::unique_ptr<QFile> file) {
    const std::lock_guard lock(sink().turn);
    sink().file = std::move(file);
    sink().bytes = 0;
    isWriting = true;
}

Recording::~Recording() {
    const std::lock_guard lock(sink().turn);
    isWriting = false;
    if (const std::unique_ptr<QFile> file = std::move(sink().file)) {
        file->write("\n]\n");
    }
}

bool isOn() {
    return isWriting.load(std::memory_order_relaxed);
}

void note(Work work, const char* detail, Moment since) {
    static std::atomic<int> threads = 0;
    thread_local const int thread = ++threads;
    static const qint64 process = QCoreApplication::applicationPid();
    if (!isOn()) {
        return;
    }
    const Moment now = steady_clock::now();
    const char* const name = workNames.at(static_cast<std::size_t>(work));
    // The clock is the system's, so that traces from one machine line up.
    const QByteArray line =
        QString::asprintf(R"({"name":"%s","cat":"%s","ph":"X","ts":%.3f,"dur":%.3f,)"
                          R"("pid":%lld,"tid":%d,"args":{"detail":"%s"}})",
                          name, name, microsecondsIn(since.time_since_epoch()),
                          microsecondsIn(now - since), process, thread, detail)
            .toLatin1();
    Sink& out = sink();
    const std::lock_guard lock(out.turn);
    if (!out.file) {
        return;
    }
    const qint64 written = out.file->write((out.bytes > 0 ? ",\n" : "\n") + line);
    out.bytes += written;
    isWriting = written > 0 && out.bytes < maxTraceBytes - 1024;
    if (now - out.flushed > flushEvery) {
        out.file->flush();
        out.flushed = now;
    }
}

} // namespace conquer::trace
