import QtQuick
import Conquer
import "../.."

// What a screen reader says of any match: the scores now and then, and a clock that is running out.
Timer {
    id: root

    required property GameModel game
    // The scores are said unasked, when they have changed.
    required property bool repeats
    readonly property bool warns: game.clock.warns
    property string said

    function sayScores(): void {
        root.said = Words.spokenScores(root.game);
        App.announce(root.said);
    }

    interval: Theme.longNotice
    running: repeats && game.phase === GameModel.Playing && !game.paused
    repeat: true
    onTriggered: {
        if (said !== Words.spokenScores(game))
            sayScores();
    }
    onWarnsChanged: {
        if (warns)
            App.announce(game.clock.sentence);
    }
}
