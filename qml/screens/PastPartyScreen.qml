pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."
import "../controls"
import "../games"
import "../games/party"
import "history"

// A party in the history: its podium, its awards, and the replays of this player's matches. The
// variant is its id.
MenuScreen {
    id: root

    readonly property var summary: record.summary

    title: summary.started ? Words.date(summary.started) : Catalog.party.title
    pairs: true
    bare: true
    Component.onCompleted: record.open(navigator.archive, variant)

    footer: Button {
        width: root.footerWidth
        focus: true
        slim: true
        main: record.canTakeUp
        text: record.canTakeUp ? qsTr("Take the party up again") : qsTr("Back to History")
        onClicked: {
            if (!record.canTakeUp)
                return root.goBack();
            record.takeUp(root.navigator.game, App.preferences.name);
            root.navigator.open("Room");
        }
    }

    PartyRecord {
        id: record
    }

    Complaint {
        width: root.innerWidth
        text: record.problem
    }

    Grid {
        columns: root.twoColumns ? 2 : 1
        columnSpacing: Theme.margin
        rowSpacing: Theme.gap

        Column {
            spacing: Theme.unit

            Steps {
                width: root.column
                height: Math.round(0.75 * Math.min(width, Theme.columnWidth))
                standings: record.standings
            }

            Repeater {
                model: Array.from(record.standings.ranked).slice(3)

                AwardCard {
                    required property ContestantModel modelData

                    width: root.column
                    contestant: modelData
                }
            }
        }

        Column {
            spacing: Theme.unit

            Repeater {
                model: record.matches

                MatchRow {
                    required property var modelData

                    width: root.column
                    summary: modelData.summary
                    deletable: false
                    onOpened: root.navigator.open(`Replay/${summary.gameId}/${modelData.matchId}`)
                }
            }
        }
    }
}
