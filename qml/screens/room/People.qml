pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// Who is in the lobby, and the bots that the leader can add.
Item {
    id: root

    required property GameModel game
    readonly property LobbyModel lobby: game.lobby
    // The characters are large enough to be seen from across a room, for as long as they fit.
    required property bool roomy
    // They stand straight on the scenery.
    required property bool bare
    // An empty seat takes the place of the buttons that add bots.
    required property bool folded
    readonly property bool offersSeat: folded && lobby.canAddBot
    readonly property int places: rows.count + (offersSeat || game.vacancies > 0)
    // The height that those should then fit.
    required property real room
    readonly property int columns: bare && !roomy ? (places > 6 ? 4 : 3) : bare ? Math.max(4, Math.min(Math.round(Math.sqrt(places * width / Math.max(Theme.exampleSize, room - crowd.y))), Math.floor(width / (11.5 * Theme.unit)))) : Math.max(Theme.cramped ? 1 : 3, Math.floor(width / ((roomy && rows.count <= 6 ? 16 : roomy ? 11.5 : 10.75) * Theme.unit * Theme.growth)))
    readonly property real tile: Math.floor(width / columns)
    readonly property real tallest: bare && roomy ? Math.max(Theme.largeAvatarSize, Math.floor((room - crowd.y) / Math.ceil(places / columns)) - 6.5 * Theme.unit) : tile
    readonly property real faceSize: Math.min(tallest, (!bare ? 0.76 : roomy ? 0.92 : 0.84) * tile, bare ? 1.4 * Theme.exampleSize : roomy ? Theme.exampleSize : (Theme.compact ? 1 : 1.15) * Theme.largeAvatarSize)
    // A long list is folded, or the settings would be far below it.
    readonly property int shownWhenFolded: bare ? (roomy ? 24 : 16) : roomy ? 16 : 6
    readonly property bool isLong: rows.count > shownWhenFolded + 1
    property bool unfolded: false

    // The button that had the focus is about to go.
    signal focusLost
    signal dressed
    signal botWanted

    function tiles(): var {
        return Array.from({
            length: rows.count
        }, (_, at) => rows.itemAt(at) as PersonTile).filter(Boolean);
    }

    // Those whose removal could still be undone go now.
    function finishRemovals(): void {
        for (const tile of root.tiles().filter(one => one.leaving))
            root.lobby.remove(tile.attendee);
    }

    function teamOf(attendee: int): int {
        return Array.from(root.game.party.standings.contestants).find(one => one.attendee === attendee)?.team ?? 0;
    }

    implicitHeight: column.height
    onEnabledChanged: {
        if (!enabled && !visible)
            finishRemovals();
    }

    Connections {
        target: root.lobby

        function onReacted(attendee: int, name: string, tint: int, word: string): void {
            root.tiles().find(tile => tile.attendee === attendee)?.react(word);
        }
    }

    Column {
        id: column

        width: root.width
        spacing: Theme.tight

        // The buttons come before the list, so that they stay in place as that grows.
        Grid {
            columns: adding.terse ? 2 : 1
            spacing: Theme.unit
            verticalItemAlignment: Grid.AlignVCenter

            // It takes the keys, so that a screen reader can be asked who is here.
            Heading {
                id: count

                width: column.width - (adding.terse && adding.visible ? adding.width + Theme.unit : 0)
                leftPadding: root.folded && root.roomy ? Theme.margin : Theme.unit
                font.pixelSize: root.bare && root.roomy ? Theme.titleSize : root.roomy || root.bare ? Theme.headingSize : Theme.bodySize
                activeFocusOnTab: true
                text: qsTr("%1 in the room").arg(rows.count) + (root.bare && root.lobby.code ? " · " + qsTr("Code %1").arg(App.isolated(root.lobby.code)) : "")

                Accessible.focusable: true
                Accessible.description: activeFocus ? root.tiles().map(tile => `${tile.name} ${tile.standing()}`).join(", ") : ""

                FocusRing {
                    focused: count.activeFocus
                }
            }

            AddBots {
                id: adding

                width: terse ? Math.min(Math.round(0.5 * column.width), 0.8 * Theme.columnWidth) : column.width
                visible: root.lobby.leads && !root.folded
                terse: root.bare && root.roomy && column.width > 14 * Theme.target
                lobby: root.lobby
            }
        }

        Choice {
            readonly property var settings: root.lobby.settings
            readonly property int teams: Number(settings.teams ?? 0)

            width: Math.min(column.width, 1.2 * Theme.columnWidth)
            visible: teams > 0 && root.game.party.standings.me !== null && !root.lobby.spectator
            captioned: false
            label: qsTr("Your team")
            values: Array.of("1", "2", "3", "4").slice(0, teams)
            names: Array.from(values).map(team => Words.team(Number(team)))
            value: String(root.game.party.standings.me?.team ?? 0)
            onChosen: value => root.game.party.pickTeam(Number(value))
        }

        // Above the list, so that it stays in place as that unfolds.
        Flow {
            width: column.width
            visible: root.isLong
            spacing: Theme.tight

            Button {
                width: Math.min(implicitWidth, column.width)
                quiet: true
                horizontalPadding: Theme.tight
                glyph: Icons.friends
                text: root.unfolded ? qsTr("Show fewer") : qsTr("Show all %1").arg(rows.count)
                onClicked: root.unfolded = !root.unfolded
            }

            Button {
                width: Math.min(implicitWidth, column.width)
                visible: root.lobby.leads && rows.count > root.lobby.guests + 1
                quiet: true
                text: qsTr("Remove bots")
                onClicked: {
                    root.focusLost();
                    for (const bot of root.tiles().filter(tile => tile.bot).map(tile => tile.attendee))
                        root.lobby.remove(bot);
                }
            }
        }

        Flow {
            id: crowd

            width: column.width

            Repeater {
                id: rows

                model: root.lobby.people
                onItemRemoved: settling.restart()

                PersonTile {
                    required property int index

                    width: root.tile
                    visible: !root.isLong || root.unfolded || index < root.shownWhenFolded || mine || away > 0
                    faceSize: root.faceSize
                    plated: root.bare
                    inParty: root.game.party.stage !== PartyModel.None
                    team: root.teamOf(attendee)
                    // A leader who watches is a big screen, whose room it is.
                    removable: root.lobby.leads && !(leads && watches) && !opening.running
                    steady: !settling.running
                    onDressed: root.dressed()
                    onRemoved: hasFocus => {
                        if (hasFocus)
                            root.focusLost();
                        root.lobby.remove(attendee);
                    }
                }
            }

            Column {
                width: root.tile
                visible: root.places > rows.count
                topPadding: Theme.tight + (Cast.bodyMiddle - Cast.bodyWidth / 2) * root.faceSize
                spacing: Theme.tight

                Box {
                    anchors.horizontalCenter: parent.horizontalCenter
                    width: 2 * radius
                    height: width
                    radius: Math.round(Cast.bodyWidth * root.faceSize / 2)
                    color: root.offersSeat ? Qt.alpha(Theme.panel, Theme.dimmed) : Theme.none
                    border.color: Theme.quietText
                    border.width: Theme.stroke

                    Pressable {
                        anchors.fill: parent
                        radius: width / 2
                        visible: root.offersSeat
                        text: qsTr("Add a bot")
                        onClicked: root.botWanted()

                        face: Item {}
                    }

                    Icon {
                        anchors.centerIn: parent
                        path: Icons.plus
                        size: Math.max(Theme.iconSize, 0.3 * root.faceSize)
                        color: Theme.quietText
                    }
                }

                Caption {
                    x: root.bare ? (root.roomy ? 2 : 1.5) * Theme.unit : 0
                    width: parent.width - 2 * x
                    topPadding: root.bare ? Theme.gap : 0
                    horizontalAlignment: Text.AlignHCenter
                    font.pixelSize: root.offersSeat && root.faceSize >= Theme.exampleSize ? Theme.bodySize : Theme.captionSize
                    font.weight: Font.DemiBold
                    text: Array.of(root.game.vacancies > 0 && qsTr("Waiting for %n player(s)", "", root.game.vacancies), root.offersSeat && qsTr("Add a bot")).filter(Boolean).join("\n")

                    Accessible.ignored: root.game.vacancies === 0

                    TextPlate {
                        visible: root.bare
                    }
                }
            }
        }
    }

    // A crowd shows sooner if the buttons that remove its people are left for the next frame.
    Timer {
        id: opening

        interval: Theme.instant
        running: true
    }

    // The next tile has just moved under the finger.
    Timer {
        id: settling

        interval: Theme.glance / 2
    }
}
