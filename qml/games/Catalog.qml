pragma Singleton
import QtQuick
import ".."

// The games that have views. The first is the one that Home leads with.
QtObject {
    id: root

    readonly property list<GameEntry> games: [
        GameEntry {
            name: "dots"
            title: qsTr("Dots")
            tagline: qsTr("One board, everyone at once.\nFirst to 100 wins.")
            glyph: Icons.chain
            maxPlayers: 4
            extras: ["Options", "Statistics", "Tutorial"]
        },
        GameEntry {
            name: "tictactoe"
            title: qsTr("Tic-tac-toe")
            tagline: qsTr("Take turns.\nThree in a row wins.")
            glyph: Icons.grid
            minPlayers: 2
            maxPlayers: 2
            extras: ["Summary"]
        }
    ]

    // A room nearby may be playing a game that this version lacks.
    function titleOf(name: string): string {
        return Array.from(root.games).find(entry => entry.name === name)?.title ?? name;
    }

    function find(name: string): GameEntry {
        return Array.from(root.games).find(entry => entry.name === name) ?? root.games[0];
    }
}
