#include "app/gui/bubbles/bubbles_sheet.h"

#include <QPointer>
#include <QQuickItemGrabResult>
#include <QQuickWindow>

#include <utility>

namespace conquer::gui {
namespace {

constexpr int looks = BubblesSprite::Spark + 1;

/// What Qt multiplies the size of a grab by. The sheet is laid out in the screen's pixels already.
qreal grabScale(const QQuickWindow& window) {
    return QT_VERSION >= QT_VERSION_CHECK(6, 7, 0) ? window.effectiveDevicePixelRatio() : 1;
}

} // namespace

BubblesSheet::BubblesSheet(QQuickItem* parent) : QQuickItem(parent) {}

void BubblesSheet::retake() {
    _isStale = true;
    polish();
}

void BubblesSheet::setCell(qreal cell) {
    if (std::exchange(_cell, cell) != cell) {
        fit();
        emit cellChanged();
    }
}

int BubblesSheet::side() const {
    return _pixels;
}

QRect BubblesSheet::frameOf(BubblesSprite::Look look, bubbles::Bubble kind) const {
    const int pixels = _picture.height() / looks;
    return {static_cast<int>(kind) * pixels, look * pixels, pixels, pixels};
}

void BubblesSheet::fit() {
    const int pixels = window() ? qRound(_cell * window()->effectiveDevicePixelRatio()) : _pixels;
    if (std::exchange(_pixels, pixels) != pixels) {
        setSize(QSizeF(columns(), looks) * side());
        emit sideChanged();
        retake();
    }
}

void BubblesSheet::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange) {
        disconnect(_windowShown);
        if (data.window) {
            _windowShown =
                connect(data.window, &QWindow::visibleChanged, this, &QQuickItem::polish);
        }
    }
    if (change == ItemSceneChange || change == ItemDevicePixelRatioHasChanged ||
        change == ItemVisibleHasChanged) {
        fit();
        if (_isStale) {
            polish();
        }
    }
}

void BubblesSheet::updatePolish() {
    if (!_isStale || _pixels <= 0 || !isVisible() || !window()->isVisible()) {
        return;
    }
    const QSharedPointer<QQuickItemGrabResult> grab =
        grabToImage((size() / grabScale(*window())).toSize());
    if (!grab) {
        return;
    }
    _isStale = false;
    // The connection keeps the grab alive, as the render thread needs, even if this sheet goes.
    connect(
        grab.data(), &QQuickItemGrabResult::ready, grab.data(),
        [sheet = QPointer(this), grab, size = size().toSize()] {
            if (sheet && !grab->image().isNull()) {
                // At a fractional scale the grab can be a pixel off.
                sheet->_picture =
                    grab->image().scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
                sheet->_picture.setDevicePixelRatio(1);
                emit sheet->taken();
            }
        },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

} // namespace conquer::gui
