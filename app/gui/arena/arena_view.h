// The item through which Arena's field is seen. It draws nothing itself: it moves the camera, and
// advances the model once for each frame.
#pragma once

#include "app/gui/arena/arena_camera.h"
#include "app/gui/arena/arena_model.h"

#include <QQuickItem>

#include <algorithm>

namespace conquer::gui {

class ArenaAnchor;

class ArenaView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(
        conquer::gui::ArenaModel* arena READ arena WRITE setArena NOTIFY arenaChanged REQUIRED)
    Q_PROPERTY(qreal margin MEMBER _margin NOTIFY framingChanged)
    /// The ground runs on under whatever lies over so much of the top and the bottom.
    Q_PROPERTY(qreal topCover MEMBER _topCover NOTIFY framingChanged)
    Q_PROPERTY(qreal bottomCover MEMBER _bottomCover NOTIFY framingChanged)
    Q_PROPERTY(qreal leastScale MEMBER _leastScale NOTIFY framingChanged)
    Q_PROPERTY(qreal closeScale MEMBER _closeScale NOTIFY framingChanged)
    Q_PROPERTY(qreal pixel READ pixel NOTIFY pixelChanged)
    Q_PROPERTY(bool following READ isFollowing NOTIFY pixelChanged)
    Q_PROPERTY(bool resting READ isResting NOTIFY restingChanged)

public:
    explicit ArenaView(QQuickItem* parent = nullptr);
    ~ArenaView() override { emit closing(); }

    ArenaModel* arena() const { return _arena; }
    void setArena(ArenaModel* arena);
    /// The scale that the camera has, or is on its way to.
    qreal pixel() const { return _pixel; }
    bool isFollowing() const { return _isFollowing; }
    bool isResting() const { return _isResting; }
    const ArenaCamera& camera() const { return _camera; }
    QRectF uncovered() const {
        return {0, _topCover, width(), height() - _topCover - _bottomCover};
    }
    /// The seat that the camera keeps to.
    Seat subject() const { return _subject; }

    /// Of the window, as of the last frame.
    qreal pixelRatio() const { return _pixelRatio; }
    /// An anchor is placed in every frame. There are hundreds, for which a signal is too slow.
    void add(ArenaAnchor* anchor);
    void remove(ArenaAnchor* anchor) { std::ranges::replace(_anchors, anchor, nullptr); }

    /// For a FrameAnimation to call, for as long as the view is not resting.
    Q_INVOKABLE void frame();
    /// Where a place on the field is in the view.
    Q_INVOKABLE QPointF spot(QPointF at) const { return _camera.map(at); }
    /// Whether it is in view, or within `slack` points of that.
    Q_INVOKABLE bool shows(QPointF at, qreal slack = 0) const;

signals:
    /// Before its items are let go of, when `destroyed` would come too late.
    void closing();
    /// The model and the camera are ready for a frame.
    void framed();

    void arenaChanged();
    void framingChanged();
    void pixelChanged();
    void restingChanged();

private:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void stir(bool atOnce);
    void setResting(bool resting);
    void cut();
    void aim(double passed);

    QPointer<ArenaModel> _arena;
    ArenaCamera _camera;
    std::vector<ArenaAnchor*> _anchors;
    qreal _pixelRatio = 1;
    qreal _margin = 0;
    qreal _topCover = 0;
    qreal _bottomCover = 0;
    qreal _leastScale = 0;
    qreal _closeScale = 1;
    qreal _pixel = 1;
    Seat _subject = 0;
    bool _isFollowing = false;
    bool _isResting = true;
    bool _isFraming = false;
};

} // namespace conquer::gui
