pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// Personal bests, and the record in groups and against each opponent.
Scroller {
    id: root

    required property HistoryModel history
    // Behind a tab, its rows are not made until someone looks.
    property bool wasShown: visible
    readonly property var counts: history.groups
    readonly property var groups: [[qsTr("Parties"), counts.partiesWon, counts.parties], [qsTr("Matches of three or more"), counts.matchesWon, counts.matches]].filter(([, , played]) => played > 0).map(([title, won, played]) => ({
                title: title,
                record: Words.fill(qsTr("%1 won of %2"), [won, played])
            }))
    readonly property string spoken: [...Array.from(history.bests).map(best => `${Catalog.titleOf(best.gameId)}, ${best.title}: ${best.figure}`), ...groups.map(group => `${group.title}: ${group.record}`), ...Array.from(history.standings).map(rival => `${rival.name}: ${recordOf(rival)}`)].join(". ")

    function recordOf(rival: var): string {
        return Words.fill(qsTr("%1 won · %2 lost · %3 drawn"), [rival.wins, rival.losses, rival.draws]);
    }

    // It holds no control that the focus could follow, so the keys scroll it and it is read as one.
    activeFocusOnTab: true
    onVisibleChanged: {
        if (visible)
            wasShown = true;
    }

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Records")
    Accessible.description: activeFocus ? spoken : ""
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Down && !atYEnd || event.key === Qt.Key_Up && !atYBeginning;
        if (event.accepted)
            scrollBy((event.key === Qt.Key_Down ? 1 : -1) * Theme.buttonHeight);
    }

    Shelf {
        width: root.innerWidth
        focused: root.activeFocus
        title: qsTr("Personal bests")
        hint: bests.count > 0 ? "" : qsTr("Finish a one-player match to set one.")

        Repeater {
            id: bests

            model: root.wasShown ? root.history.bests : []

            Item {
                id: best

                required property var modelData

                width: root.innerWidth - 2 * Theme.inset
                height: category.height

                Column {
                    id: category

                    width: figure.x - Theme.gap

                    Label {
                        width: parent.width
                        font.weight: Font.DemiBold
                        text: Catalog.titleOf(best.modelData.gameId)
                    }

                    Caption {
                        width: parent.width
                        text: best.modelData.title
                    }
                }

                Heading {
                    id: figure

                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    color: Theme.gold
                    font.pixelSize: Theme.smallFigureSize
                    text: best.modelData.figure
                }
            }
        }
    }

    Shelf {
        width: root.innerWidth
        visible: root.groups.length > 0
        focused: root.activeFocus
        title: qsTr("In a group")
        hint: ""

        Repeater {
            model: root.groups

            Column {
                id: group

                required property var modelData

                width: root.innerWidth - 2 * Theme.inset

                Label {
                    width: parent.width
                    font.weight: Font.DemiBold
                    text: group.modelData.title
                }

                Caption {
                    width: parent.width
                    text: group.modelData.record
                }
            }
        }
    }

    Shelf {
        width: root.innerWidth
        focused: root.activeFocus
        title: qsTr("Opponents")
        hint: rivals.count > 0 ? "" : qsTr("Finish a match against one opponent to start a record.")

        Repeater {
            id: rivals

            model: root.wasShown ? root.history.standings : []

            Row {
                id: rival

                required property var modelData
                readonly property int played: modelData.wins + modelData.losses + modelData.draws

                spacing: Theme.gap

                Character {
                    id: avatar

                    character: rival.modelData.character
                }

                Column {
                    width: root.innerWidth - 2 * Theme.inset - avatar.width - Theme.gap
                    spacing: Theme.tight

                    Label {
                        width: parent.width
                        font.weight: Font.DemiBold
                        text: rival.modelData.name
                    }

                    Bar {
                        width: parent.width
                        ink: Theme.good
                        share: rival.modelData.wins / rival.played
                        promised: (rival.modelData.wins + rival.modelData.draws) / rival.played
                    }

                    Caption {
                        width: parent.width
                        text: root.recordOf(rival.modelData)
                    }
                }
            }
        }
    }
}
