// The match as the screen shows it: the state that the host has confirmed, with this player's
// unanswered actions on top, and run on to the present moment.
#pragma once

#include "app/gui/source/update_source.h"
#include "engine/core/prediction.h"

namespace conquer::gui {

class PredictedMatch : public QObject {
    Q_OBJECT

public:
    /// The owner keeps `latest` current, and calls `take` after each change.
    PredictedMatch(UpdateSource& source, const net::Update& latest)
        : _source(source), _latest(latest) {}

    /// Null before the first match, and after `clear`.
    const State* shown() const { return _prediction ? &_prediction->shown() : nullptr; }
    /// See GameModel::moment.
    double moment() const;
    /// Milliseconds into the match.
    int time() const { return _time; }

    /// For when the room changes its game.
    void clear() { _prediction.reset(); }
    /// Follows the latest update's state, if it has one, and then its answers.
    void take(bool isNewMatch);
    /// Shows an action and sends it. One that the rules refuse here is cancelled at once.
    bool act(Seat seat, const Action& action);
    /// Brings `shown` up to this moment.
    void passTime();

signals:
    // GameModel describes each of these, and passes it on.
    void cued(const conquer::Event& event);
    void replaced();
    void boardChanged();
    void timeChanged();
    void accepted(int seat);
    void cancelled(int seat, const QString& reason);
    void hinted(const conquer::Action& action);

private:
    void takeState(bool isNewMatch);
    void takeAnswers();
    void showBoard();

    UpdateSource& _source;
    const net::Update& _latest;
    std::optional<Prediction> _prediction;
    /// The seats of my actions that await an answer, by id.
    std::map<int, Seat> _unanswered;
    int _time = 0;
};

} // namespace conquer::gui
