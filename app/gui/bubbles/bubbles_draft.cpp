#include "app/gui/bubbles/bubbles_draft.h"

#include "app/gui/bubbles/bubbles_edits.h"
#include "app/gui/bubbles/bubbles_level_text.h"
#include "app/gui/bubbles/bubbles_obstacle_edits.h"
#include "app/gui/bubbles/bubbles_places.h"
#include "app/gui/common/wording.h"
#include "app/store/item_file.h"

#include <algorithm>

namespace conquer::gui {
namespace {

/// About the limit for a file.
constexpr qsizetype longestText = 1'000'000;

bubbles::Level unnamed(bubbles::Level level) {
    level.name.clear();
    return level;
}

} // namespace

BubblesDraft::BubblesDraft(QObject* parent) : QObject(parent) {
    show();
}

void BubblesDraft::open(const QString& level, const QString& name) {
    finish();
    _saved = unnamed(levelFor(level).value_or(bubbles::Level()));
    _history.reset(_saved);
    _name = name;
    _chosen = 0;
    show();
}

void BubblesDraft::setSaved(const QString& level) {
    _saved = unnamed(levelFor(level).value_or(bubbles::Level()));
    emit changed();
}

QString BubblesDraft::paste(const QString& text) {
    if (text.size() > longestText) {
        return tr("That is too long to be a level.");
    }
    if (const Refusal refusal = store::refuseGarbled(text)) {
        return shownText(*refusal);
    }
    const Result<bubbles::Level> level = bubbles::readLevel(text.toStdString());
    if (!level) {
        return shownText(level.reason());
    }
    change(unnamed(*level));
    return {};
}

void BubblesDraft::begin() {
    _history.beginGesture();
}

void BubblesDraft::finish() {
    _history.endGesture();
    _stroke.reset();
}

void BubblesDraft::change(const bubbles::Level& level) {
    if (_history.change(level)) {
        show();
    }
}

void BubblesDraft::undo() {
    finish();
    _history.undo();
    show();
}

void BubblesDraft::redo() {
    finish();
    _history.redo();
    show();
}

void BubblesDraft::clear() {
    bubbles::Level level = current();
    level.grid = bubbles::Grid(columns());
    level.obstacles.clear();
    change(level);
}

void BubblesDraft::mirror() {
    bubbles::Level level = current();
    level.grid = mirrored(level.grid);
    change(level);
}

QPointF BubblesDraft::centreOf(int index) const {
    return placeOf(bubbles::Cell::at(index));
}

int BubblesDraft::stepFrom(int index, int across, int down) const {
    const bubbles::Cell from = bubbles::Cell::at(index);
    const int y = std::clamp(from.y + down, 0, bubbles::rows - 1);
    return bubbles::Cell{std::clamp(from.x + across, 0, current().grid.cellsInRow(y) - 1), y}
        .index();
}

void BubblesDraft::press(QPointF place, bool erases) {
    if (const auto stroke = BubblesStroke::start(current().grid, place, erases ? 0 : _brush)) {
        begin();
        _stroke = stroke;
        drag(place);
    }
}

void BubblesDraft::drag(QPointF place) {
    if (!_stroke) {
        return;
    }
    bubbles::Level level = current();
    _stroke->extend(level.grid, place);
    if (level != current()) {
        const auto kind = static_cast<int>(_stroke->paint());
        change(level);
        emit painted(kind);
    }
}

bool BubblesDraft::hold() {
    if (!_stroke || !_stroke->switchToErasing()) {
        return false;
    }
    drag(_stroke->lastPlace());
    return true;
}

void BubblesDraft::addObstacle() {
    if (canAddObstacle()) {
        change(withNewObstacle(current()));
        choose(_arcs.size() - 1);
    }
}

void BubblesDraft::addStandardObstacles() {
    change(withStandardObstacles(current()));
    choose(_arcs.size() - 1);
}

void BubblesDraft::removeObstacle() {
    if (_chosen >= 0) {
        bubbles::Level level = current();
        level.obstacles.erase(level.obstacles.begin() + _chosen);
        change(level);
    }
}

int BubblesDraft::obstacleAt(QPointF place, qreal reach) const {
    int found = -1;
    for (int index = 0; index < _arcs.size(); ++index) {
        if (const qreal way = _arcs.at(index)->distanceTo(place); way < reach) {
            reach = way;
            found = index;
        }
    }
    return found;
}

void BubblesDraft::choose(int obstacle) {
    _chosen = std::clamp(obstacle, -1, _arcs.size() - 1);
    emit changed();
}

void BubblesDraft::moveObstacle(QPointF centre) {
    if (_chosen >= 0) {
        change(withObstacleMoved(current(), _chosen, centre));
    }
}

void BubblesDraft::tune(const QString& key, qreal figure) {
    if (_chosen >= 0) {
        change(withObstacleTuned(current(), _chosen, key, figure));
    }
}

void BubblesDraft::preview(qreal seconds) {
    _moment = std::max(0.0, seconds * ticksPerSecond);
    for (int index = 0; index < _arcs.size(); ++index) {
        _arcs.at(index)->show(current().obstacles[index], _moment);
    }
}

QVariantMap BubblesDraft::dials() const {
    return figuresOf(_chosen >= 0 ? current().obstacles[_chosen] : bubbles::Obstacle());
}

bool BubblesDraft::hasMotion() const {
    return std::ranges::any_of(current().obstacles, &bubbles::Obstacle::moves);
}

void BubblesDraft::setName(const QString& name) {
    _name = name;
    emit changed();
}

void BubblesDraft::setColumns(int columns) {
    change(withColumns(current(), std::clamp(columns, bubbles::minColumns, bubbles::maxColumns)));
}

void BubblesDraft::setFigure(int bubbles::Level::* figure, int value) {
    bubbles::Level level = current();
    level.*figure = value;
    change(level);
}

void BubblesDraft::setShots(int shots) {
    setFigure(&bubbles::Level::shots, std::clamp(shots, 1, bubbles::maxShots));
}

void BubblesDraft::setSeconds(int seconds) {
    setFigure(&bubbles::Level::seconds, std::clamp(seconds, 0, bubbles::maxSeconds));
}

void BubblesDraft::setHelpful(int helpful) {
    setFigure(&bubbles::Level::helpful, std::clamp(helpful, 0, 100));
}

void BubblesDraft::show() {
    const bubbles::Grid& grid = current().grid;
    const bubbles::CellSet loose = grid.loose();
    _cells.clear();
    _loose.clear();
    for (int index = 0; index < bubbles::maxCells; ++index) {
        const bubbles::Cell cell = bubbles::Cell::at(index);
        _cells.append(grid.has(cell) ? static_cast<int>(grid.at(cell)) : -1);
        if (loose[index]) {
            _loose.append(index);
        }
    }
    const auto obstacles = static_cast<int>(current().obstacles.size());
    const bool resized = _arcs.resize(obstacles);
    _chosen = std::min(_chosen, obstacles - 1);
    preview(_moment / ticksPerSecond);
    if (resized) {
        emit arcsChanged();
    }
    emit changed();
}

QString BubblesDraft::textCalled(const QString& name) const {
    bubbles::Level level = current();
    level.name = name.toStdString();
    return textOf(level);
}

QString BubblesDraft::problem() const {
    const std::optional<Reason> refusal = refuseToPlay(current());
    return refusal ? shownText(*refusal) : QString();
}

QVariantMap BubblesDraft::limits() const {
    return {{"minColumns", bubbles::minColumns},
            {"maxColumns", bubbles::maxColumns},
            {"maxShots", bubbles::maxShots},
            {"maxSeconds", bubbles::maxSeconds}};
}

QSizeF BubblesDraft::size() const {
    return {bubblesIn(current().grid.width()), bubblesIn(bubbles::heightOf(columns()))};
}

QPointF BubblesDraft::cannon() const {
    return placeOf(bubbles::cannonOf(columns()));
}

qreal BubblesDraft::gridDepth() const {
    return depthOf(bubbles::rows);
}

} // namespace conquer::gui
