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
            glyph: "M3 6 a3 3 0 1 0 6 0 a3 3 0 1 0 -6 0 M15 6 a3 3 0 1 0 6 0 a3 3 0 1 0 -6 0 M15 18 a3 3 0 1 0 6 0 a3 3 0 1 0 -6 0 M3 18 a3 3 0 1 0 6 0 a3 3 0 1 0 -6 0 M9 6 H15 M18 9 V15"
            maxPlayers: 4
            extras: ["Options", "Statistics", "Tutorial"]
        },
        GameEntry {
            name: "bubbles"
            title: qsTr("Bubbles")
            tagline: qsTr("Aim, bounce and pop.\nClear the ceiling.")
            glyph: "M2.5 7.5 a4.5 4.5 0 1 0 9 0 a4.5 4.5 0 1 0 -9 0 M12.5 7.5 a4.5 4.5 0 1 0 9 0 a4.5 4.5 0 1 0 -9 0 M7.5 16.2 a4.5 4.5 0 1 0 9 0 a4.5 4.5 0 1 0 -9 0"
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
            glyph: "M2.5 14 a6.5 6.5 0 1 0 13 0 a6.5 6.5 0 1 0 -13 0 M15.5 6 a2.8 2.8 0 1 0 5.6 0 a2.8 2.8 0 1 0 -5.6 0 M19.5 17 a0.6 0.6 0 1 0 1.2 0 a0.6 0.6 0 1 0 -1.2 0"
            maxPlayers: 32
            usualBots: 5
            sharesScreen: false
            extras: ["Options", "Statistics"]
        },
        GameEntry {
            name: "pyramid"
            title: qsTr("Pyramid")
            tagline: qsTr("A card duel with no hand.\nDig for your minions.")
            glyph: "M8.5 2.5 H15.5 V12 H8.5 Z M3.5 12 H10.5 V21.5 H3.5 Z M13.5 12 H20.5 V21.5 H13.5 Z"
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
            glyph: "M9 3 V21 M15 3 V21 M3 9 H21 M3 15 H21"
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
