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
            name: "bubbles"
            title: qsTr("Bubbles")
            tagline: qsTr("Aim, bounce and pop.\nClear the ceiling.")
            glyph: Icons.bubbles
            maxPlayers: 4
            sharesScreen: false
            // The first level is over too soon for a duel.
            usualSettings: ({
                    level: "Twin peaks"
                })
            workshop: qsTr("Level designer")
            extras: ["Options", "Statistics", "Solo", "Workshop", "Ending"]
        },
        GameEntry {
            name: "arena"
            title: qsTr("Arena")
            tagline: qsTr("Eat, boost and grow.\nUp to 32 in one race.")
            glyph: Icons.arena
            maxPlayers: 32
            usualBots: 5
            sharesScreen: false
            extras: ["Options", "Statistics"]
        },
        GameEntry {
            name: "pyramid"
            title: qsTr("Pyramid")
            tagline: qsTr("A card duel with no hand.\nDig for your minions.")
            glyph: Icons.pyramid
            minPlayers: 2
            maxPlayers: 2
            sharesScreen: false
            workshop: qsTr("Decks")
            choices: qsTr("Your deck")
            extras: ["Options", "Choices", "Summary", "Tutorial", "Workshop"]
        },
        GameEntry {
            name: "tictactoe"
            title: qsTr("Tic-tac-toe")
            tagline: qsTr("Take turns.\nThree in a row wins.")
            glyph: Icons.grid
            minPlayers: 2
            maxPlayers: 2
            inks: Theme.marks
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
