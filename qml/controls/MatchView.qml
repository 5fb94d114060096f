import QtQuick
import ".."

// The root of a game's Match.qml or Overview.qml, if it has something to tell the frame around it.
FocusScope {
    // It is still showing what has happened, so the result waits.
    property bool busy: false
    // It has a screen reader say each score itself.
    property bool tellsScores: false
    // It shows the time until a party's bell itself.
    property bool tellsTime: false
    // Where the countdown goes.
    property point middle: Qt.point(width / 2, height / 2)
    // A place clear of the board, for the reactions and toasts of a room on the network.
    property rect aside: Qt.rect(Theme.margin, height - 2 * Theme.target, width - 2 * Theme.margin, 2 * Theme.target - Theme.tight)

    focus: true
}
