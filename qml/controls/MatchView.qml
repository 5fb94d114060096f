import QtQuick

// The root of a game's Match.qml, if it has something to tell the frame around it.
FocusScope {
    // Where the countdown goes.
    property point middle: Qt.point(width / 2, height / 2)
}
