#include "app/gui/pyramid/pyramid_hand.h"

#include "app/gui/common/wording.h"
#include "app/gui/pyramid/pyramid_cards.h"
#include "app/gui/pyramid/pyramid_moves.h"

#include <algorithm>
#include <utility>

namespace conquer::gui {
namespace {

using namespace std::chrono_literals;

constexpr auto holdInterval = 50ms;
/// A card at rest is repeated this often, or the other side would send it home.
constexpr int ticksBetweenRepeats = 800ms / holdInterval;
constexpr int shapeCount = wordsOf(pyramid::Shape{}).size();

/// The details of a ruling are figures and the names of cards, never a player's words.
Reason withTitles(Reason reason) {
    for (std::string& detail : reason.details) {
        detail = cardTitle(detail).toStdString();
    }
    return reason;
}

} // namespace

PyramidHand::PyramidHand(QObject* parent) : QObject(parent) {
    _throttle.setInterval(holdInterval);
    connect(&_throttle, &QTimer::timeout, this, [this] {
        if (_hasMoved || ++_ticksAtRest >= ticksBetweenRepeats) {
            sendHold();
        }
    });
}

void PyramidHand::setDuel(PyramidModel* duel) {
    if (_duel) {
        _duel->disconnect(this);
    }
    _duel = duel;
    if (duel) {
        connect(duel, &PyramidModel::changed, this, &PyramidHand::review);
        connect(duel, &PyramidModel::gameChanged, this, &PyramidHand::watchGame);
    }
    watchGame();
    emit duelChanged();
}

void PyramidHand::watchGame() {
    if (_game) {
        _game->disconnect(this);
    }
    _game = _duel ? _duel->game() : nullptr;
    if (_game) {
        connect(_game, &GameModel::resumed, this, &PyramidHand::letGo);
        connect(_game, &GameModel::interactionCancelled, this,
                [this](int /*seat*/, const QString& reason) { emit refused(reason); });
        connect(_game, &GameModel::hinted, this, [this](const Action& action) {
            // The player may have moved while it was being thought of.
            if (_duel && _duel->isMyTurn() && action.holds<pyramid::Action>() &&
                pyramid::predict(_duel->presented(), seat(), action.as<pyramid::Action>())) {
                setHint(describeMove(_duel->presented(), seat(), action.as<pyramid::Action>()));
            }
        });
    }
    review();
}

void PyramidHand::review() {
    _moves.clear();
    const bool isMyTurn = _duel && _duel->isMyTurn();
    if (isMyTurn) {
        for (const pyramid::Action& move : legalMoves(_duel->presented(), seat())) {
            _moves.append(describeMove(_duel->presented(), seat(), move));
        }
    } else {
        setHint({});
    }
    if (!isMyTurn || (_card != 0 && !side().card(_card))) {
        stopCarrying();
        _card = 0;
        _ability = -1;
    }
    emit changed();
}

QVariantList PyramidHand::shapes() const {
    QVariantList all;
    for (int shape = 0; _duel && shape < shapeCount; ++shape) {
        all.append(describeShape(side(), static_cast<pyramid::Shape>(shape)));
    }
    return all;
}

QStringList PyramidHand::piles() const {
    QStringList allowed;
    for (const pyramid::Pile pile : {pyramid::Pile::Pyramid, pyramid::Pile::Deck}) {
        if (_duel && _duel->isMyTurn() &&
            pyramid::predict(_duel->presented(), seat(), pyramid::Shuffle{pile})) {
            allowed.append(pyramidWord(pile));
        }
    }
    return allowed;
}

bool PyramidHand::pickCard(int uid) {
    if (uid == 0 || !getReady() || !allows(pyramid::Hold{uid})) {
        return false;
    }
    stopCarrying();
    _card = uid;
    _ability = -1;
    emit changed();
    return true;
}

bool PyramidHand::pickAbility(int index) {
    if ((index != 0 && index != 1) || !getReady()) {
        return false;
    }
    const pyramid::Ability& wanted = side().champion.abilities.at(index);
    const pyramid::Target target = pyramid::targetOf(wanted.effect);
    if (target == pyramid::Target::None) {
        return make(pyramid::Use{wanted.name});
    }
    // If no target will do, the refusal for one of them says why better than that for none.
    const Seat owner = target == pyramid::Target::Own ? seat() : pyramid::opponentOf(seat());
    pyramid::Use trial{wanted.name};
    for (const auto& minion : _duel->presented().battle.armies.at(owner).lanes) {
        if (minion && !pyramid::predict(_duel->presented(), seat(), trial)) {
            trial.uid = minion->uid;
        }
    }
    if (!allows(trial)) {
        return false;
    }
    stopCarrying();
    _card = 0;
    _ability = index;
    emit changed();
    return true;
}

bool PyramidHand::putInLane(int lane, bool enemy) {
    if (lane < 0 || lane >= pyramid::laneCount || !getReady()) {
        return false;
    }
    if (_ability < 0) {
        return _card != 0 && make(pyramid::Play{_card, lane});
    }
    const Seat owner = enemy ? pyramid::opponentOf(seat()) : seat();
    const auto& minion = _duel->presented().battle.armies.at(owner).lanes.at(lane);
    return make(pyramid::Use{side().champion.abilities.at(_ability).name,
                             minion ? std::optional(minion->uid) : std::nullopt});
}

bool PyramidHand::grind() {
    return getReady() && _card != 0 && make(pyramid::Grind{_card});
}

bool PyramidHand::arrange(int shape) {
    return shape >= 0 && shape < shapeCount && getReady() &&
           make(pyramid::Arrange{static_cast<pyramid::Shape>(shape)});
}

bool PyramidHand::shuffle(const QString& pile) {
    return getReady() &&
           make(pyramid::Shuffle{pile == u"deck" ? pyramid::Pile::Deck : pyramid::Pile::Pyramid});
}

void PyramidHand::endTurn() {
    if (_duel && _duel->isBusy() && !_duel->isMyTurn()) {
        _duel->catchUp();
    } else if (getReady()) {
        make(pyramid::Pass{});
    }
}

void PyramidHand::carry(QPointF at) {
    if (_card == 0) {
        return;
    }
    const auto along = [](double share) {
        return qRound(std::clamp(share, 0.0, 1.0) * pyramid::tableSize);
    };
    _hold = pyramid::Hold{_card, along(at.x()), along(at.y())};
    _hasMoved = true;
    if (!_throttle.isActive()) {
        _throttle.start();
        sendHold();
    }
}

void PyramidHand::letGo() {
    stopCarrying();
    if (_card != 0 || _ability >= 0) {
        _card = 0;
        _ability = -1;
        emit changed();
    }
}

void PyramidHand::askForHint() {
    if (getReady() && allows(pyramid::Pass{})) {
        _game->askForHint(seat());
    }
}

bool PyramidHand::suggest(const QString& verb, int lane) {
    const std::optional<pyramid::Action> move =
        _duel && _duel->isMyTurn() ? plainMove(_duel->presented(), seat(), verb, lane)
                                   : std::nullopt;
    setHint(move ? describeMove(_duel->presented(), seat(), *move) : QVariantMap());
    return move.has_value();
}

bool PyramidHand::getReady() {
    if (!_duel || !_game || !_game->canAct() || _game->seats().empty()) {
        return false;
    }
    _duel->catchUp();
    return true;
}

bool PyramidHand::allows(const pyramid::Action& move) {
    const Result<pyramid::Events> ruling = pyramid::predict(_duel->presented(), seat(), move);
    if (!ruling) {
        emit refused(shownText(withTitles(ruling.reason())));
    }
    return static_cast<bool>(ruling);
}

bool PyramidHand::make(const pyramid::Action& move) {
    if (!allows(move)) {
        return false;
    }
    const QVariantMap facts = describeMove(_duel->presented(), seat(), move);
    const bool mustBlock = _hint.value("verb") == "play" &&
                           _duel->farSide()->lane(_hint.value("lane").toInt())->isPresent();
    if (_isStrict && (facts.value("verb") != _hint.value("verb") ||
                      (mustBlock && facts.value("lane") != _hint.value("lane")))) {
        emit refused(tr("Not yet. Follow the golden marks."));
        return false;
    }
    setHint({});
    const bool isSent = _game->act(seat(), Action::of(move));
    letGo();
    if (isSent) {
        emit moved(facts);
    }
    return isSent;
}

void PyramidHand::setHint(const QVariantMap& hint) {
    if (std::exchange(_hint, hint) != hint) {
        emit hintChanged();
    }
}

void PyramidHand::sendHold() {
    _hasMoved = false;
    _ticksAtRest = 0;
    if (_duel && _game && !_game->isLocal()) {
        _game->act(seat(), Action::of(pyramid::Action(_hold.value_or(pyramid::Hold{}))));
    }
}

void PyramidHand::stopCarrying() {
    _throttle.stop();
    if (std::exchange(_hold, std::nullopt)) {
        sendHold();
    }
}

} // namespace conquer::gui
