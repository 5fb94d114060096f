#include "app/gui/device/keys.h"

#include <array>

namespace conquer::gui {

QPointF wasdDirection(int key, int scanCode) {
    constexpr std::array<QPointF, 4> directions{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
    constexpr std::array<int, 4> letters{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D};
#if defined(Q_OS_WIN) || defined(Q_OS_ANDROID)
    constexpr std::array positions{17, 30, 31, 32};
#elif defined(Q_OS_DARWIN)
    // Qt gives no scan code here, so the letters have to do.
    constexpr std::array positions{0, 0, 0, 0};
    scanCode = 0;
#else
    constexpr std::array positions{25, 38, 39, 40};
#endif
    for (std::size_t at = 0; at < directions.size(); ++at) {
        if (scanCode == 0 ? key == letters[at] : scanCode == positions[at]) {
            return directions[at];
        }
    }
    return {};
}

} // namespace conquer::gui
