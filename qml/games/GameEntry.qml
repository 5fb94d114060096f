import QtQuick

// A game, as the shared screens know it. Its views are the files in the folder of its name.
QtObject {
    id: root

    required property string name
    required property string title
    required property string tagline
    required property int maxPlayers

    // Art, Match, Options, Rules, Scenes, Statistics or Tutorial.
    function part(file: string): url {
        return Qt.resolvedUrl(`${root.name}/${file}.qml`);
    }
}
