import QtQuick

// What a game's Scenes.qml is: matches to stage, by the name of the state that they show.
QtObject {
    property var matches: ({})
}
