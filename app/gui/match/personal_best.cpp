#include "app/gui/match/personal_best.h"

#include "app/gui/match/wording.h"
#include "engine/catalog.h"
#include "engine/core/match.h"

namespace conquer::gui {
namespace {

std::optional<Feat> featOf(const GameModel* model) {
    return model && model->outcome() != GameModel::Undecided
               ? model->confirmed().game->feat(*model->confirmed().state)
               : std::nullopt;
}

} // namespace

PersonalBest::PersonalBest(const GameModel& game, const QString& folder) : _results(folder) {
    connect(&game, &GameModel::gameOver, this, [this, &game] { record(game); });
}

QString PersonalBest::bestFor(const QString& gameId, const QVariantMap& settings) const {
    const Result<const Game*> game = findGame(catalog(), gameId.toStdString());
    if (!game) {
        return {};
    }
    const Result<net::RoomPlan> plan = net::planRoom(**game, 1, {}, settingsFrom(settings));
    if (!plan) {
        return {};
    }
    // Only the game knows which settings make a category, so a match is dealt to ask it.
    const Match match(**game,
                      {plan->settings, {{"", *resolve((*game)->info().seatSettings(), {})}}}, {});
    return spellBest(**game, (*game)->feat(match.state()));
}

QString PersonalBest::resultOf(GameModel* game) const {
    const std::optional<Feat> feat = featOf(game);
    return feat ? store::spellFigure(feat->figure, feat->isTime) : QString();
}

QString PersonalBest::bestOf(GameModel* game) const {
    const std::optional<Feat> feat = featOf(game);
    return feat ? spellBest(*game->confirmed().game, feat) : QString();
}

QString PersonalBest::spellBest(const Game& game, const std::optional<Feat>& feat) const {
    const auto best = feat ? _results.best(game.info().id, feat->category) : std::nullopt;
    return best ? store::spellFigure(*best, feat->isTime) : QString();
}

void PersonalBest::record(const GameModel& game) {
    const std::optional<Feat> feat = featOf(&game);
    announce(false);
    if (feat && game.me() && !game.hasFixedSeed()) {
        _writer.start([this, id = game.confirmed().lobby.game, feat = *feat] {
            QMetaObject::invokeMethod(
                this, [this, isBest = _results.offer(id, feat)] { announce(isBest); });
        });
    }
}

void PersonalBest::announce(const Result<bool>& isBest) {
    _isBeaten = isBest && *isBest;
    _problem = isBest ? QString() : say(isBest.reason());
    ++_revision;
    emit changed();
}

} // namespace conquer::gui
