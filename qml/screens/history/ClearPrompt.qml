pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// Asks how old the matches must be that are to go, and says how many those are before they do.
Modal {
    id: root

    required property HistoryModel history
    property int days: 30
    // Negative until the store has counted them.
    property int count: -1

    function ask(): void {
        refuse.focus = true;
        root.choose(30);
        root.show();
    }

    function choose(age: int): void {
        root.days = age;
        root.count = -1;
        root.history.countOld(age);
    }

    Connections {
        target: root.history

        function onCounted(days: int, count: int): void {
            if (days === root.days)
                root.count = count;
        }
    }

    Sheet {
        id: sheet

        anchors.fill: parent
        open: true
        focus: true
        title: root.history.gameId === "" ? qsTr("Clear history") : qsTr("Clear %1").arg(Catalog.titleOf(root.history.gameId))
        detail: qsTr("The matches go for good, and no longer count against opponents. Bests, levels and decks stay.")

        Choice {
            width: sheet.fullWidth
            label: qsTr("Matches older than")
            values: ["365", "30", "7", "0"]
            names: [qsTr("Year"), qsTr("Month"), qsTr("Week"), qsTr("All")]
            value: String(root.days)
            onChosen: value => root.choose(Number(value))
        }

        Button {
            width: sheet.buttonWidth
            main: root.count !== 0
            enabled: root.count > 0
            opacity: enabled ? 1 : Theme.dimmed
            text: root.count < 0 ? qsTr("Counting…") : root.count === 0 ? qsTr("None is that old") : qsTr("Delete %n match(es)", "", root.count)
            onClicked: {
                root.close();
                root.history.clearOld();
            }
        }

        Button {
            id: refuse

            width: sheet.buttonWidth
            focus: true
            text: qsTr("Cancel")
            onClicked: root.cancel()
        }
    }
}
