#include "app/terminal/qr_drawing.h"

#include <array>
#include <qrcodegen.hpp>

namespace conquer::terminal {

Drawing drawQrCode(const QString& text) {
    // Half of what the standard asks for, so that the code fits on 24 lines.
    constexpr int margin = 2;
    constexpr std::array blocks{"█", "▀", "▄", " "};
    const auto code =
        qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
    Drawing drawing;
    for (int y = -margin; y < code.getSize() + margin; y += 2) {
        std::string row;
        for (int x = -margin; x < code.getSize() + margin; ++x) {
            row += blocks[(code.getModule(x, y) ? 2 : 0) + (code.getModule(x, y + 1) ? 1 : 0)];
        }
        drawing.push_back({{row}});
    }
    return drawing;
}

} // namespace conquer::terminal
