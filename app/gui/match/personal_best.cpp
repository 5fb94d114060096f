#include "app/gui/match/personal_best.h"

#include "app/gui/common/wording.h"
#include "engine/catalog.h"
#include "engine/core/match.h"

namespace conquer::gui {
namespace {

std::optional<Feat> featOf(const GameModel* model) {
    return model && model->outcome() != GameModel::Undecided
               ? model->confirmed().game->feat(*model->confirmed().state)
               : std::nullopt;
}

QString figureOf(const Feat* feat) {
    return feat ? store::spellFigure(feat->figure, feat->isTime) : QString();
}

} // namespace

PersonalBest::PersonalBest(const GameModel& game, const client::Profile& profile)
    : _profile(profile) {
    connect(&profile, &client::Profile::bestsChanged, this, [this] {
        ++_revision;
        emit changed();
    });
    connect(&game, &GameModel::gameOver, this, [this] { announce(false); });
    connect(
        &profile, &client::Profile::bestOffered, this,
        [this](const store::Best& /*result*/, const Result<bool>& isBest) { announce(isBest); });
}

QString PersonalBest::bestFor(const QString& gameId, const QVariantMap& settings) const {
    return figureOf(keptFor(gameId, settings));
}

int PersonalBest::starsFor(const QString& gameId, const QVariantMap& settings) const {
    const Feat* best = keptFor(gameId, settings);
    return best ? best->stars : 0;
}

QVariantMap PersonalBest::recordOf(const QString& gameId, const QString& category) const {
    const Feat* best = _profile.best(gameId.toStdString(), category.toStdString());
    return {{"best", figureOf(best)}, {"stars", best ? best->stars : 0}};
}

const Feat* PersonalBest::keptFor(const QString& gameId, const QVariantMap& settings) const {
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
    const std::optional<Feat> feat = (*game)->feat(match.state());
    return feat ? _profile.best((*game)->info().id, feat->category) : nullptr;
}

QString PersonalBest::resultOf(GameModel* game) const {
    const std::optional<Feat> feat = featOf(game);
    return feat ? store::spellFigure(feat->figure, feat->isTime) : QString();
}

QString PersonalBest::bestOf(GameModel* game) const {
    const std::optional<Feat> feat = featOf(game);
    return feat ? figureOf(_profile.best(game->confirmed().lobby.game, feat->category)) : QString();
}

void PersonalBest::announce(const Result<bool>& isBest) {
    _isBeaten = isBest && *isBest;
    _problem = isBest ? QString() : shownText(isBest.reason());
    ++_revision;
    emit changed();
}

} // namespace conquer::gui
