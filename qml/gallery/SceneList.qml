import QtQuick

// What a game's Scenes.qml is: what to stage, by the name of the state that it shows.
QtObject {
    // Each is a scene for Rehearsal.stage.
    property var matches: ({})
    // The one of those that stands for each of a party's tables.
    property string atParty
    // Each is a route, or an object with a `route` and any of `items` (texts of the player's own
    // levels or decks), `draft` and `match`.
    property var pages: ({})
}
