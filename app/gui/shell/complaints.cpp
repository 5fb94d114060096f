#include "app/gui/shell/complaints.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace conquer::gui {

void joinParentConsole() {
#ifdef Q_OS_WIN
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        for (std::FILE* stream : {stdout, stderr}) {
            // One that has been redirected stays so.
            if (_fileno(stream) < 0) {
                std::freopen("CONOUT$", "w", stream);
            }
        }
    }
#endif
}

void complain(const QString& line, [[maybe_unused]] bool isFatal) {
#ifdef Q_OS_WIN
    if (isFatal && _fileno(stderr) < 0) {
        MessageBoxW(nullptr, line.toStdWString().c_str(), L"Conquer", MB_ICONERROR);
    }
#endif
    std::fprintf(stderr, "conquer: %s\n", qUtf8Printable(line));
}

} // namespace conquer::gui
