pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// Between matches: who is here, how others get in, and what will be played.
FocusScope {
    id: root

    required property GameModel game
    required property Navigator navigator
    required property bool followsResult
    readonly property LobbyModel lobby: game.lobby
    readonly property bool twoColumns: width >= 1.75 * Theme.columnWidth * Theme.growth && !Theme.compact
    // The people and the invite have the window to themselves, and the settings come on request.
    readonly property bool canGather: (game.invite !== "" || isParty) && !Theme.compact && !Theme.enlarged
    readonly property bool gathers: canGather && tab !== "game"
    // A party's leader has the rarer controls in a menu.
    readonly property bool folds: isParty && canGather && lobby.leads
    // The invite has a column to itself.
    readonly property bool threeColumns: twoColumns && (gathers || wayIn.visible && width >= 2.55 * Theme.columnWidth * Theme.growth)
    readonly property real column: threeColumns ? Math.floor((gathers ? 0.335 : 0.315) * (page.innerWidth - 2 * Theme.margin)) : twoColumns ? Math.floor((page.innerWidth - Theme.margin) / 2) : page.innerWidth
    readonly property real pad: twoColumns ? Theme.gap : 0
    readonly property real peopleColumn: (threeColumns ? page.innerWidth - (!wayIn.visible ? 0 : gathers ? 1 : 2) * (column + Theme.margin) : column) - 2 * pad
    readonly property real footColumn: twoColumns ? Math.floor((page.innerWidth - Theme.margin) * (folds && !watches ? 0.4 : 0.5)) : page.footerWidth
    readonly property Button mainButton: lobby.leads ? start : lobby.canSit ? sit : leave
    // A small window cannot hold all that a leader has to hand, so its parts take turns.
    readonly property bool hasTabs: Theme.compact && lobby.leads
    readonly property bool watches: lobby.spectator
    readonly property bool isParty: game.party.stage !== PartyModel.None
    property string tab: "players"
    property bool confirming: false

    signal departed

    function goBack(): void {
        if (root.game.ownsRoom && root.lobby.guests > 0)
            root.confirming = !root.confirming;
        else
            root.departed();
    }

    // The host can bring up the lobby just as a key or a finger comes down for something else.
    function isMeant(): bool {
        return !grace.running || !App.usesKeys && !root.followsResult;
    }

    function openMenu(addsBots: bool): void {
        (menus.itemAt(0) as HostMenu).ask(addsBots);
    }

    function shows(part: string): bool {
        if (root.hasTabs)
            return root.tab === part;
        return part === "game" ? !root.gathers : root.gathers || root.twoColumns || !root.canGather;
    }

    // A group that comes back from a match has come to choose the next.
    Component.onCompleted: {
        tab = followsResult && lobby.leads ? "game" : "players";
        settling.stop();
    }
    onWatchesChanged: settling.restart()

    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Escape || event.key === Qt.Key_Back;
        if (event.accepted && !event.isAutoRepeat)
            goBack();
    }

    Repeater {
        model: root.isParty && page.branded ? 1 : 0

        Bunting {
            x: root.width - width
            span: Math.min(0.62 * root.width, 2 * Theme.columnWidth)
            swags: 3
        }
    }

    MenuPage {
        id: page

        anchors.fill: parent
        // A television wants more of a margin.
        anchors.leftMargin: root.gathers && root.twoColumns ? 1.5 * Theme.margin : 0
        anchors.rightMargin: anchors.leftMargin
        enabled: !root.confirming
        focus: !root.confirming
        steady: true
        bare: root.twoColumns || root.gathers
        branded: root.gathers && root.twoColumns && root.game.ownsRoom
        pinned: wayIn
        pinnedHeight: wayIn.pinnedHeight
        columnWidth: (root.threeColumns ? 3.1 : root.twoColumns ? 2 : 1) * Theme.columnWidth
        title: root.lobby.name || (root.lobby.leads ? qsTr("Your room") : qsTr("%1's room").arg(root.lobby.host))
        backText: root.game.ownsRoom && !root.lobby.heir ? qsTr("Close the room") : qsTr("Back")
        onWentBack: root.goBack()

        overlay: Toasts {
            // In a low window, the place of the invite's code is free for a guest.
            readonly property bool beside: page.split && root.game.invite === ""

            x: beside ? parent.width + 2 * Theme.margin : 0
            width: beside ? root.footColumn : root.column
            height: parent.height - (beside ? foot.height + Theme.unit : 0)
            lobby: root.lobby
        }

        footer: Grid {
            id: foot

            columns: root.twoColumns ? 2 : 1
            rowSpacing: Theme.unit
            columnSpacing: Theme.margin
            verticalItemAlignment: root.canGather && !root.folds ? Grid.AlignBottom : Grid.AlignVCenter
            horizontalItemAlignment: Grid.AlignHCenter

            // In a low window the column has no room to show it whole.
            InviteCode {
                visible: page.split && text !== ""
                room: Math.min(root.footColumn, root.height - (root.lobby.guests > 0 ? 6.3 : 5) * Theme.target)
                smallest: Math.max(2 * modules, 120)
                text: page.split ? wayIn.code : ""
            }

            Item {
                width: root.twoColumns ? page.innerWidth - Theme.margin - root.footColumn : root.footColumn
                height: root.canGather ? next.height : reactions.height
                visible: root.lobby.guests > 0 || root.twoColumns || root.canGather

                NextGame {
                    id: next

                    width: Math.min(parent.width - Theme.target - Theme.unit, root.folds && root.twoColumns ? Math.max(root.column, 0.8 * Theme.columnWidth) : parent.width)
                    visible: root.canGather && !reactions.open
                    game: root.game
                    unfolded: !root.gathers
                    onClicked: root.tab = root.gathers ? "game" : "players"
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
                width: root.footColumn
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
                    onClicked: root.navigator.open(`Practice/${root.game.gameId}`)

                    Accessible.name: qsTr("Play a bot while you wait")
                }

                Flow {
                    width: parent.width
                    spacing: Theme.unit

                    Item {
                        id: more

                        width: Theme.target + Theme.gap
                        height: start.height
                        visible: root.folds

                        IconButton {
                            anchors.verticalCenter: parent.verticalCenter
                            fill: Theme.panel
                            glyph: Icons.sliders
                            text: qsTr("More")
                            onClicked: root.openMenu(false)
                        }
                    }

                    Button {
                        id: watch

                        width: page.split ? parent.width : Math.floor((!root.lobby.leads ? 0.5 : root.folds ? 0.3 : root.gathers && root.twoColumns ? 0.38 : 0.42) * (parent.width - Theme.unit))
                        visible: !root.lobby.spectator && !root.folds
                        horizontalPadding: Theme.unit
                        height: Math.max(implicitHeight, start.visible && quiet ? start.height : 0)
                        quiet: root.gathers && root.twoColumns && root.lobby.leads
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

                        width: page.split ? parent.width : parent.width - (root.folds ? more.width + (sit.visible ? sit.width + Theme.unit : 0) : watch.width) - Theme.unit
                        height: root.folds && root.twoColumns ? Theme.buttonHeight + 2 * Theme.unit : implicitHeight
                        textSize: root.canGather && width > Theme.panelWidth ? Math.min(root.folds && root.twoColumns ? 0.8 * Theme.titleSize : 1.2 * Theme.bodySize, width / 14) : Theme.bodySize
                        visible: root.lobby.leads
                        focus: root.mainButton === start
                        main: root.game.vacancies === 0 || root.gathers
                        horizontalPadding: Theme.unit
                        text: root.isParty ? root.game.party.round > 1 ? qsTr("Go on with round %1").arg(root.game.party.round) : qsTr("Start the party") : qsTr("Start")
                        onClicked: {
                            people.finishRemovals();
                            root.lobby.start();
                        }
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
        }

        Choice {
            width: root.column
            visible: root.hasTabs
            captioned: false
            label: qsTr("Show")
            values: ["players", "game", "invite"]
            names: [qsTr("Players"), qsTr("Game"), qsTr("Invite")]
            value: root.tab
            onChosen: value => root.tab = value
        }

        Grid {
            id: parts

            columns: root.twoColumns ? 2 : 1
            rowSpacing: Theme.gap
            columnSpacing: Theme.margin

            Grid {
                z: 1
                visible: !root.hasTabs || root.tab !== "game"
                columns: root.threeColumns ? 2 : 1
                rowSpacing: Theme.gap
                columnSpacing: Theme.margin

                WayIn {
                    id: wayIn

                    z: 1
                    width: root.column
                    visible: root.game.invite !== "" && (root.shows("invite") || root.lobby.guests === 0 && root.hasTabs || links.length > 0 && root.shows("players") && !page.split)
                    showsCode: !page.split
                    spellsOut: root.hasTabs && root.tab === "invite"
                    brief: root.hasTabs && root.tab !== "invite"
                    roomy: root.twoColumns
                    upright: root.threeColumns
                    folded: root.folds
                    scrolled: page.scrolled - parts.y
                    pageHeight: page.innerHeight
                    game: root.game
                }

                Section {
                    width: root.peopleColumn + 2 * root.pad
                    padding: root.pad
                    bare: root.gathers ? !trouble.visible : !root.twoColumns

                    People {
                        id: people

                        width: root.peopleColumn
                        room: page.innerHeight - 2 * root.pad
                        roomy: root.twoColumns
                        bare: root.gathers
                        folded: root.folds && root.gathers
                        visible: root.shows("players")
                        game: root.game
                        onBotWanted: root.openMenu(true)
                        onDressed: root.navigator.open("Profile")
                        onFocusLost: root.mainButton.forceActiveFocus()
                    }

                    RadioTrouble {
                        id: trouble

                        width: root.peopleColumn
                        visible: root.game.ownsRoom && root.game.bluetooth.trouble !== ""
                        game: root.game
                    }

                    Toggle {
                        width: root.peopleColumn
                        visible: root.lobby.leads && (root.hasTabs ? root.tab === "invite" : !root.gathers)
                        text: qsTr("Room code")
                        note: root.lobby.code
                        isOn: root.lobby.code !== ""
                        onClicked: root.lobby.setLocked(!isOn)
                    }

                    Fact {
                        width: root.peopleColumn
                        visible: !root.lobby.leads && value !== "" && !root.gathers
                        label: qsTr("Room code")
                        value: root.lobby.code
                    }
                }
            }

            Section {
                width: root.column
                visible: root.shows("game")
                padding: root.pad

                RoomSettings {
                    width: root.column - 2 * root.pad
                    game: root.game
                    navigator: root.navigator
                    roomy: root.twoColumns
                }
            }
        }
    }

    Repeater {
        id: menus

        model: root.folds ? 1 : 0

        HostMenu {
            game: root.game
            roomy: root.twoColumns
            onWifiWanted: wayIn.askForWifi()
        }
    }

    CloseQuestion {
        anchors.fill: parent
        open: root.confirming
        heir: root.lobby.heir
        onStayed: root.confirming = false
        onClosed: root.departed()
    }

    // A browser has to compile a game's screens, which is better done now than in its countdown.
    Timer {
        property string compiled

        interval: Theme.glance
        running: App.device.inBrowser && compiled !== root.game.gameId
        onTriggered: {
            compiled = root.game.gameId;
            Loaded.keep(Catalog.find(compiled).part("Match"));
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
