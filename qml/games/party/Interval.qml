import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../screens/room"
import ".."

// Between a party's rounds: the standings, and what is next.
PartyPage {
    id: root

    readonly property bool wide: width > 1.2 * height
    readonly property bool isBreak: party.stage === PartyModel.Break
    readonly property real span: Math.min(width - 2 * Theme.margin, (wide ? 2.5 : 1.2) * Theme.columnWidth)
    readonly property real column: wide ? Math.round(0.4 * span) : span
    readonly property real start: Math.round((width - span) / 2)
    readonly property real foot: height - Theme.margin

    function announce(): void {
        const me = root.party.standings.me;
        App.announce(Array.of(me && root.party.scored > 0 ? Words.fill(qsTr("Place %1 of %2"), [me.place, root.party.standings.count]) : "", cost.text, root.title, next.entry.title, next.company()).filter(Boolean).join(". "));
    }

    title: Array.of(Words.round(party), wide ? Words.stakes(party) : "").filter(Boolean).join(" · ")
    toastArea: Qt.rect(standings.x + Theme.unit, standings.y, standings.width - 2 * Theme.unit, standings.room)
    Component.onCompleted: {
        App.play("joined");
        announce();
    }

    // A browser has to compile a game's screens, which is better done now than in its countdown.
    Timer {
        interval: Theme.glance
        running: App.device.inBrowser
        onTriggered: Loaded.keep(Catalog.find(root.party.gameId).part("Match"))
    }

    Caption {
        id: cost

        x: root.start + Theme.gap
        y: root.contentTop
        width: standings.width - 2 * Theme.gap
        tallest: Theme.target
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        color: Theme.gold
        font.weight: Font.Bold
        text: Words.cost(root.party)

        TextPlate {}
    }

    Standings {
        id: standings

        x: root.start
        y: root.contentTop + (cost.visible ? cost.height + Theme.gap : 0)
        width: root.wide ? root.span - root.column - Theme.margin : root.span
        room: (root.wide ? root.foot : side.y - Theme.gap) - y
        standings: root.party.standings
        showsGains: root.party.scored > 0
        columns: root.wide && !Theme.enlarged && standings.standings.count > 10 && width > Theme.columnWidth ? 2 : 1
    }

    Column {
        id: side

        x: root.start + root.span - width
        y: root.wide ? Math.min(root.contentTop, root.foot - height) : root.foot - height
        width: root.column
        spacing: Theme.unit

        Label {
            width: parent.width
            visible: text !== "" && !root.wide
            horizontalAlignment: Text.AlignHCenter
            color: Theme.gold
            font.weight: Font.ExtraBold
            text: Words.stakes(root.party)

            TextPlate {}
        }

        NextRound {
            id: next

            width: parent.width
            game: root.game
            upright: root.wide && !Theme.compact && !Theme.enlarged
            artSize: Theme.enlarged ? 0 : (upright ? 1.5 : Theme.compact ? 0.6 : 0.8) * Theme.exampleSize
        }

        Row {
            spacing: Theme.unit

            Panel {
                width: root.column - (hurry.visible ? hurry.width + Theme.unit : 0)
                height: hurry.height

                Label {
                    anchors.fill: parent
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignVCenter
                    color: Theme.gold
                    font.weight: Font.ExtraBold
                    text: root.party.paused ? qsTr("Paused") : root.isBreak ? qsTr("Starts in %1").arg(root.party.seconds) : qsTr("Under way")
                }
            }

            Button {
                id: hurry

                width: Math.round(0.5 * root.column)
                visible: root.game.lobby.leads
                main: true
                text: root.party.paused ? qsTr("Go on") : qsTr("Start now")
                onClicked: {
                    // It appears where a finger was playing a moment ago.
                    if (grace.running)
                        return;
                    if (root.party.paused)
                        root.party.pause(false);
                    else
                        root.game.lobby.start();
                }
            }
        }

        ReactionBar {
            width: parent.width
            lobby: root.game.lobby
        }
    }

    Timer {
        id: grace

        interval: Theme.glance
        running: true
    }
}
