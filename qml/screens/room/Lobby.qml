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
    readonly property real footColumn: twoColumns ? Math.floor((page.innerWidth - Theme.margin) * (folds ? 0.58 : 0.5)) : page.footerWidth
    // A small window cannot hold all that a leader has to hand, so its parts take turns.
    readonly property bool hasTabs: Theme.compact && lobby.leads
    readonly property bool isParty: game.party.stage !== PartyModel.None
    property string tab: "players"
    property bool confirming: false
    readonly property bool showsSettings: shows("game")
    // They are made when they are first shown, and then kept.
    property bool hasSettings: false

    signal departed

    function goBack(): void {
        if (root.game.ownsRoom && root.lobby.guests > 0)
            root.confirming = !root.confirming;
        else
            root.departed();
    }

    function openMenu(addsBots: bool): void {
        (menus.itemAt(0) as HostMenu).ask(addsBots);
    }

    function shows(part: string): bool {
        if (root.hasTabs)
            return root.tab === part;
        return part === "game" ? !root.gathers : root.gathers || root.twoColumns || !root.canGather;
    }

    onShowsSettingsChanged: {
        if (showsSettings)
            hasSettings = true;
    }
    // A group that comes back from one match has come to choose the next.
    Component.onCompleted: {
        tab = followsResult && lobby.leads && !isParty ? "game" : "players";
        hasSettings = hasSettings || showsSettings;
    }

    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Escape || event.key === Qt.Key_Back;
        if (!event.accepted || event.isAutoRepeat)
            return;
        if (folds && !gathers)
            tab = "players";
        else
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

        // A television wants more of a margin.
        x: root.gathers && root.twoColumns ? 1.5 * Theme.margin : 0
        width: root.width - 2 * x
        height: root.height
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

        footer: LobbyFooter {
            id: foot

            game: root.game
            followsResult: root.followsResult
            isParty: root.isParty
            twoColumns: root.twoColumns
            canGather: root.canGather
            gathers: root.gathers
            folds: root.folds
            split: page.split
            code: wayIn.code
            span: page.innerWidth
            column: root.footColumn
            inviteColumn: root.column
            windowHeight: root.height
            onStarted: {
                people.finishRemovals();
                root.lobby.start();
            }
            onDeparted: root.departed()
            onMenuWanted: root.openMenu(false)
            onPracticeWanted: root.navigator.open(`Practice/${root.game.gameId}`)
            onSettingsToggled: root.tab = root.gathers ? "game" : "players"
        }

        Choice {
            width: root.column
            visible: root.hasTabs
            captioned: false
            label: qsTr("Show")
            values: root.hasTabs ? ["players", "game", "invite"] : []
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
                        onFocusLost: foot.mainButton.forceActiveFocus()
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
                visible: root.showsSettings
                padding: root.pad

                Repeater {
                    model: root.hasSettings ? 1 : 0

                    RoomSettings {
                        width: root.column - 2 * root.pad
                        game: root.game
                        navigator: root.navigator
                        roomy: root.twoColumns
                    }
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
}
