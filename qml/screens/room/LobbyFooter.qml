import QtQuick
import Conquer
import "../.."
import "../../controls"

// Under a Lobby: the next game, the reactions, and the buttons that seat a player, start or leave.
Grid {
    id: root

    required property GameModel game
    // These six are as in the Lobby.
    required property bool followsResult
    required property bool isParty
    required property bool twoColumns
    required property bool canGather
    required property bool gathers
    required property bool folds
    // It stands beside the page in a low window, and then shows the invite's `code` too.
    required property bool split
    required property string code
    // The widths of the page, of the buttons and of the invite above.
    required property real span
    required property real column
    required property real inviteColumn
    required property real windowHeight
    readonly property LobbyModel lobby: game.lobby
    readonly property Button mainButton: lobby.leads ? start : lobby.canSit ? sit : leave
    readonly property bool watches: lobby.spectator

    signal started
    signal departed
    signal menuWanted
    signal practiceWanted
    signal settingsToggled

    // The host can bring up the lobby just as a key or a finger comes down for something else.
    function isMeant(): bool {
        return !grace.running || !App.usesKeys && !root.followsResult;
    }

    columns: root.twoColumns ? 2 : 1
    rowSpacing: Theme.unit
    columnSpacing: Theme.margin
    verticalItemAlignment: root.canGather && !root.folds ? Grid.AlignBottom : Grid.AlignVCenter
    horizontalItemAlignment: Grid.AlignHCenter
    onWatchesChanged: settling.restart()
    Component.onCompleted: settling.stop()

    // In a low window the column has no room to show it whole.
    InviteCode {
        visible: root.split && text !== ""
        room: Math.min(root.column, root.windowHeight - (root.lobby.guests > 0 ? 6.3 : 5) * Theme.target)
        smallest: Math.max(2 * modules, 120)
        text: root.split ? root.code : ""
    }

    Item {
        width: root.twoColumns ? root.span - Theme.margin - root.column : root.column
        height: root.canGather ? next.height : reactions.height
        visible: root.lobby.guests > 0 || root.twoColumns || root.canGather

        NextGame {
            id: next

            width: Math.min(parent.width - Theme.target - Theme.unit, root.folds && root.twoColumns ? Math.max(root.inviteColumn, 0.8 * Theme.columnWidth) : parent.width)
            visible: root.canGather && !reactions.open
            game: root.game
            unfolded: !root.gathers
            onClicked: root.settingsToggled()
        }

        ReactionBar {
            id: reactions

            y: Math.round((parent.height - height) / 2)
            width: parent.width
            enabled: root.lobby.guests > 0
            opacity: enabled ? 1 : root.canGather ? Theme.dimmed : 0
            lobby: root.lobby
        }
    }

    Column {
        width: root.column
        enabled: !settling.running
        spacing: Theme.unit

        Caption {
            width: parent.width
            visible: !root.lobby.leads || root.lobby.startsWhenFull
            horizontalAlignment: Text.AlignHCenter
            color: Theme.gold
            text: root.lobby.startsWhenFull ? root.isParty ? qsTr("The party starts when everyone is here.") : qsTr("The match starts when everyone is here.") : qsTr("Waiting for %1 to start…").arg(root.lobby.host)

            TextPlate {}
        }

        Button {
            width: parent.width
            visible: App.device.inBrowser && !root.lobby.leads
            glyph: Icons.bot
            text: qsTr("Play a bot")
            onClicked: root.practiceWanted()

            Accessible.name: qsTr("Play a bot while you wait")
        }

        Flow {
            width: parent.width
            spacing: Theme.unit

            Item {
                id: more

                width: Theme.target + Theme.gap
                height: start.height
                visible: root.folds && (root.game.ownsRoom || !root.twoColumns && !root.watches)

                IconButton {
                    anchors.verticalCenter: parent.verticalCenter
                    fill: Theme.panel
                    glyph: Icons.sliders
                    text: qsTr("More")
                    onClicked: root.menuWanted()
                }
            }

            Button {
                id: watch

                width: root.split ? parent.width : Math.floor((!root.lobby.leads ? 0.5 : root.folds ? root.twoColumns ? 0.36 : 0.3 : root.gathers && root.twoColumns ? 0.38 : 0.42) * (parent.width - Theme.unit))
                visible: !root.lobby.spectator && (!root.folds || root.twoColumns)
                horizontalPadding: Theme.unit
                height: Math.max(implicitHeight, start.visible && (quiet || root.folds) ? start.height : 0)
                quiet: root.gathers && root.twoColumns && root.lobby.leads && !root.folds
                text: root.isParty && root.twoColumns ? qsTr("Be the big screen") : qsTr("Just watch")
                onClicked: {
                    if (root.isMeant())
                        root.lobby.stand();
                }
            }

            Button {
                id: sit

                width: root.lobby.leads ? watch.width : parent.width
                height: root.folds ? start.height : implicitHeight
                visible: root.lobby.canSit
                focus: root.mainButton === sit
                main: root.mainButton === sit && !root.isParty
                horizontalPadding: Theme.unit
                text: qsTr("Take a seat")
                onClicked: root.lobby.sit()
            }

            // Start keeps its place while the leader can neither sit nor stand.
            Item {
                width: watch.width
                height: Theme.hairline
                visible: root.lobby.leads && !watch.visible && !sit.visible && !root.folds
            }

            Button {
                id: start

                width: root.split ? parent.width : parent.width - (root.folds ? (more.visible ? more.width : -Theme.unit) + (sit.visible || watch.visible ? watch.width + Theme.unit : 0) : watch.width) - Theme.unit
                height: root.folds && root.twoColumns ? Theme.buttonHeight + 2 * Theme.unit : implicitHeight
                textSize: root.canGather && width > Theme.panelWidth ? Math.min(root.folds && root.twoColumns ? 0.8 * Theme.titleSize : 1.2 * Theme.bodySize, width / 14) : Theme.bodySize
                visible: root.lobby.leads
                focus: root.mainButton === start
                main: root.game.vacancies === 0 || root.gathers
                horizontalPadding: Theme.unit
                text: root.isParty ? root.game.party.round > 1 ? qsTr("Go on with round %1").arg(root.game.party.round) : qsTr("Start the party") : qsTr("Start")
                onClicked: root.started()
            }

            Button {
                id: leave

                width: watch.visible ? watch.width : parent.width
                visible: root.mainButton === leave
                focus: root.mainButton === leave
                text: qsTr("Leave")
                onClicked: {
                    if (root.isMeant())
                        root.departed();
                }
            }
        }
    }

    // A change of seat puts other buttons under the second half of a double click.
    Timer {
        id: settling

        interval: Theme.glance / 2
    }

    // A hidden button would keep the keyboard's focus.
    Timer {
        interval: 0
        running: watch.activeFocus && !watch.visible || sit.activeFocus && !sit.visible
        onTriggered: root.mainButton.forceActiveFocus()
    }

    Timer {
        id: grace

        interval: App.usesKeys ? Theme.notice : Theme.glance
        running: true
    }
}
