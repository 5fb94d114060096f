// The level in the designer, and every way of changing it. Each can be undone, and all that happens
// between `begin` and `finish`, such as one stroke or one drag of a slider, is one step.
#pragma once

#include "app/gui/bubbles/bubbles_arc.h"
#include "app/gui/bubbles/bubbles_stroke.h"
#include "app/gui/bubbles/bubbles_undo_history.h"
#include "app/gui/common/object_list.h"
#include "engine/bubbles/level.h"

#include <QSizeF>
#include <QVariantMap>

#include <optional>

namespace conquer::gui {

class BubblesDraft : public QObject {
    Q_OBJECT
    QML_ELEMENT

    /// What it is saved as, or nothing.
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// It differs from what was opened or last saved.
    Q_PROPERTY(bool edited READ isEdited NOTIFY changed)
    /// Why it cannot be played, or nothing.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

    /// By index, twelve to a row: a kind of bubble, or -1 where the grid has no cell.
    Q_PROPERTY(QList<int> cells READ cells NOTIFY changed)
    /// The indexes of the bubbles that hang from nothing.
    Q_PROPERTY(QList<int> loose READ loose NOTIFY changed)
    Q_PROPERTY(QSizeF size READ size NOTIFY changed)
    Q_PROPERTY(QPointF cannon READ cannon NOTIFY changed)
    Q_PROPERTY(qreal gridDepth READ gridDepth CONSTANT)
    /// A kind of bubble, 0 to erase, or -1 for a tap to cycle through them.
    Q_PROPERTY(int brush MEMBER _brush NOTIFY brushChanged)

    /// `minColumns`, `maxColumns`, `maxShots` and `maxSeconds`.
    Q_PROPERTY(QVariant limits READ limits CONSTANT)
    Q_PROPERTY(int columns READ columns WRITE setColumns NOTIFY changed)
    Q_PROPERTY(int shots READ shots WRITE setShots NOTIFY changed)
    Q_PROPERTY(int seconds READ seconds WRITE setSeconds NOTIFY changed)
    Q_PROPERTY(int helpful READ helpful WRITE setHelpful NOTIFY changed)

    Q_PROPERTY(QQmlListProperty<conquer::gui::BubblesArc> arcs READ arcs NOTIFY arcsChanged)
    Q_PROPERTY(bool canAddObstacle READ canAddObstacle NOTIFY changed)
    /// The obstacle that is being tuned, or -1, and its figures under their keys in a level's text.
    Q_PROPERTY(int chosen READ chosen WRITE choose NOTIFY changed)
    Q_PROPERTY(QVariantMap dials READ dials NOTIFY changed)
    Q_PROPERTY(bool hasMotion READ hasMotion NOTIFY changed)

public:
    explicit BubblesDraft(QObject* parent = nullptr);

    /// Starts afresh, from a value of the setting or else from an empty grid, with nothing to undo.
    Q_INVOKABLE void open(const QString& level, const QString& name);
    /// Says what the shelf holds under this name, which `edited` compares it with.
    Q_INVOKABLE void setSaved(const QString& level);
    /// Its text under another name.
    Q_INVOKABLE QString textCalled(const QString& name) const;
    /// Gives the reason if the text is no level.
    Q_INVOKABLE QString paste(const QString& text);

    Q_INVOKABLE void begin();
    Q_INVOKABLE void finish();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void clear();
    Q_INVOKABLE void mirror();

    Q_INVOKABLE QPointF centreOf(int index) const;
    /// The index of the cell so many columns and rows on, within the grid.
    Q_INVOKABLE int stepFrom(int index, int across, int down) const;
    /// A stroke. Without a brush, it spreads whatever its first cell became.
    Q_INVOKABLE void press(QPointF place, bool erases);
    Q_INVOKABLE void drag(QPointF place);
    /// A stroke that has not left its first cell erases from now on. Tells whether it is one.
    Q_INVOKABLE bool hold();

    Q_INVOKABLE void addObstacle();
    Q_INVOKABLE void addStandardObstacles();
    Q_INVOKABLE void removeObstacle();
    /// The nearest within reach, or -1.
    Q_INVOKABLE int obstacleAt(QPointF place, qreal reach) const;
    Q_INVOKABLE void moveObstacle(QPointF centre);
    Q_INVOKABLE void tune(const QString& key, qreal figure);
    /// Shows the obstacles as they would be this far into a match.
    Q_INVOKABLE void preview(qreal seconds);

    QString name() const { return _name; }
    void setName(const QString& name);
    QString text() const { return textCalled(_name); }
    bool isEdited() const { return current() != _saved; }
    QString problem() const;
    bool canUndo() const { return _history.canUndo(); }
    bool canRedo() const { return _history.canRedo(); }
    QList<int> cells() const { return _cells; }
    QList<int> loose() const { return _loose; }
    QSizeF size() const;
    QPointF cannon() const;
    qreal gridDepth() const;
    QVariantMap limits() const;
    int columns() const { return current().grid.columns(); }
    void setColumns(int columns);
    int shots() const { return current().shots; }
    void setShots(int shots);
    int seconds() const { return current().seconds; }
    void setSeconds(int seconds);
    int helpful() const { return current().helpful; }
    void setHelpful(int helpful);
    QQmlListProperty<BubblesArc> arcs() { return _arcs.property(); }
    bool canAddObstacle() const { return current().obstacles.size() < bubbles::maxObstacles; }
    int chosen() const { return _chosen; }
    void choose(int obstacle);
    QVariantMap dials() const;
    bool hasMotion() const;

signals:
    /// A stroke has put this kind of bubble somewhere, or with 0 taken one away.
    void painted(int kind);

    void changed();
    void brushChanged();
    void arcsChanged();

private:
    /// It has no name. That is kept apart, so that undoing never changes what it is saved as.
    const bubbles::Level& current() const { return _history.level(); }
    void change(const bubbles::Level& level);
    void setFigure(int bubbles::Level::* figure, int value);
    void show();

    BubblesUndoHistory _history;
    bubbles::Level _saved;
    QString _name;
    std::optional<BubblesStroke> _stroke;
    int _brush = -1;
    int _chosen = -1;
    double _moment = 0;
    QList<int> _cells;
    QList<int> _loose;
    ObjectList<BubblesArc> _arcs{this};
};

} // namespace conquer::gui
