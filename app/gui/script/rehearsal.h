// A GameModel that shows a scripted match. It drives lessons, the examples in the rules, and the
// gallery.
#pragma once

#include "app/gui/match/game_model.h"
#include "app/gui/script/scripted_source.h"

namespace conquer::gui {

// The base is named in full, because that is how Qt 6.4's tools look it up.
class Rehearsal : public conquer::gui::GameModel {
    Q_OBJECT
    QML_ELEMENT

    /// True once the match is there and every typed line has been answered.
    Q_PROPERTY(bool settled READ isSettled NOTIFY settledChanged)

public:
    explicit Rehearsal(QObject* parent = nullptr);

    /// Starts a scene, of which only `game` is needed:
    ///   game, settings, seed   as for a match, with those that are per seat, such as a deck
    ///   names                  for every seat; the first is "me"
    ///   bots                   levels, for the last seats
    ///   crowd                  fills the table to this many seats with more bots
    ///   script                 lines to type at once
    ///   pose                   one of those in app/gui/gallery/pose.h
    Q_INVOKABLE void stage(const QVariantMap& scene);
    /// Ends the scene, and its pose with it.
    Q_INVOKABLE void clear();
    /// A move, `resign` or `wait MS`, with `@N` in front for another seat.
    Q_INVOKABLE void type(const QString& line);

    bool isSettled() const { return _script.isSettled(); }

signals:
    void settledChanged();

private:
    ScriptedSource& _script;
};

} // namespace conquer::gui
