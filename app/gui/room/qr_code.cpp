#include "app/gui/room/qr_code.h"

#include <QPainter>

#include <qrcodegen.hpp>

namespace conquer::gui {
namespace {

constexpr int quietZone = 4;

QImage squaresOf(const QString& text) {
    try {
        // A screen has no smudges to correct, and less correction gives larger squares.
        const auto code =
            qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
        const int side = code.getSize() + (2 * quietZone);
        QImage squares(side, side, QImage::Format_Indexed8);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                squares.scanLine(y)[x] = code.getModule(x - quietZone, y - quietZone) ? 1 : 0;
            }
        }
        return squares;
    } catch (const qrcodegen::data_too_long&) {
        return {};
    }
}

} // namespace

QrCode::QrCode(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setSmooth(false);
    connect(this, &QrCode::coloursChanged, this, [this] { update(); });
}

void QrCode::setText(const QString& text) {
    if (std::exchange(_text, text) != text) {
        _squares = text.isEmpty() ? QImage() : squaresOf(text);
        update();
        emit textChanged();
    }
}

void QrCode::paint(QPainter* painter) {
    if (_squares.isNull()) {
        return;
    }
    painter->fillRect(boundingRect(), _paper);
    const QRect pixels = painter->deviceTransform().mapRect(boundingRect()).toRect();
    const int side = std::max(1, std::min(pixels.width(), pixels.height()) / modules()) * modules();
    const QRectF square(pixels.x() + std::floor((pixels.width() - side) / 2.0),
                        pixels.y() + std::floor((pixels.height() - side) / 2.0), side, side);
    QImage coloured = _squares;
    coloured.setColorTable({_paper.rgb(), _ink.rgb()});
    painter->setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter->drawImage(painter->deviceTransform().inverted().mapRect(square),
                       coloured.scaled(side, side));
}

} // namespace conquer::gui
