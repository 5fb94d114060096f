import QtQuick
import ".."

// A game, as the shared screens know it. Its views are the files in the folder of its name.
QtObject {
    id: root

    required property string name
    required property string title
    required property string tagline
    // One of Icons, for its rows in the history.
    property string glyph: Icons.history
    property int minPlayers: 1
    required property int maxPlayers
    // The views that it has, beside Art, Match, Rules and Scenes: any of Options and Tutorial, and
    // for the result either Statistics, under the score race, or a Summary of its own.
    required property list<string> extras
    readonly property bool hasScores: !has("Summary")

    function has(file: string): bool {
        return Array.from(root.extras).includes(file);
    }

    function extra(file: string): url {
        return root.has(file) ? root.part(file) : "";
    }

    function part(file: string): url {
        return Qt.resolvedUrl(`${root.name}/${file}.qml`);
    }
}
