#include "app/terminal/console.h"

#include <QCoreApplication>

#include <cerrno>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace conquer::terminal::console {

bool isInteractive() {
    return isatty(fileno(stdin)) != 0;
}

bool isColourful() {
    return isatty(fileno(stdout)) != 0 && qEnvironmentVariableIsEmpty("NO_COLOR") &&
           !qEnvironmentVariableIsEmpty("TERM") && qgetenv("TERM") != "dumb";
}

int height() {
#ifndef Q_OS_WIN
    if (winsize size{}; ioctl(fileno(stdout), TIOCGWINSZ, &size) == 0 && size.ws_row > 0) {
        return size.ws_row;
    }
#endif
    return 24;
}

void write(const QByteArray& bytes) {
    if (std::fwrite(bytes.constData(), 1, bytes.size(), stdout) != std::size_t(bytes.size()) ||
        std::fflush(stdout) != 0) {
        QCoreApplication::exit(1);
    }
}

void writeError(const QString& line) {
    std::fputs((line + u'\n').toUtf8().constData(), stderr);
}

QByteArray read() {
    // Not through stdio, whose lock on the stream would hold up the end of the program.
    QByteArray bytes(4096, '\0');
    for (;;) {
        const auto count = ::read(0, bytes.data(), static_cast<unsigned>(bytes.size()));
        if (count >= 0 || errno != EINTR) {
            return bytes.left(count < 0 ? 0 : count);
        }
    }
}

} // namespace conquer::terminal::console
