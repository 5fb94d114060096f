pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Conquer
import ".."
import "../controls"
import "../games"
import "home"

// The wordmark, a party, a room that is open nearby, and a tile for each game.
AppScreen {
    id: root

    // The game that was opened last.
    property string recent: App.preferences.recall("homeGame", "")
    readonly property string recentGame: Catalog.find(recent).name
    readonly property int columns: wide ? 4 : Theme.cramped ? 1 : 2
    readonly property real space: Theme.compact ? Theme.unit : (wide ? 2 : 1.5) * Theme.unit

    function openGame(name: string): void {
        App.preferences.remember("homeGame", name);
        root.recent = name;
        root.navigator.open(`Game/${name}`);
    }

    onIsCurrentChanged: {
        if (isCurrent && Theme.decorated)
            looking.restart();
    }

    // A room is left just after its screen, and its match is only then free to be continued.
    Timer {
        id: looking

        interval: 0
        onTriggered: root.navigator.archive.unfinished.look()
    }

    MatchSetup {
        id: hosting

        gameId: Catalog.party.name
        kind: "host"
    }

    ScrollArea {
        id: area

        anchors.fill: parent
        wantedHeight: page.implicitHeight + 2 * Theme.gap

        ColumnLayout {
            id: page

            anchors.centerIn: parent
            width: Math.min(root.width - 2 * Theme.margin, (root.wide ? 2.7 : 1.25) * Theme.columnWidth * Theme.growth)
            height: Math.max(implicitHeight, Math.min(root.height - (Theme.compact ? 2 : 3) * Theme.gap, (root.wide ? 1.6 : 2) * Theme.columnWidth))
            spacing: root.space

            RowLayout {
                // A room that turns up takes no space of its own, so that nothing moves.
                Item {
                    Layout.fillWidth: true
                    Layout.minimumWidth: wordmark.implicitWidth
                    Layout.preferredHeight: Math.max(wordmark.implicitHeight, Theme.largeAvatarSize, Theme.target + Theme.captionGain + Theme.bodyGain)

                    Wordmark {
                        id: wordmark

                        anchors.verticalCenter: parent.verticalCenter
                        visible: !nearby.isShown || nearby.x > width
                        size: Math.min(root.wide && !Theme.compact ? 0.7 * Theme.countdownSize : Theme.largeFigureSize - Theme.tight, page.width / 6)
                    }

                    Part {
                        id: nearby

                        readonly property bool isShown: (item as Item)?.opacity > 0

                        x: parent.width - width
                        width: Math.min(parent.width, 0.8 * Theme.columnWidth * Theme.growth)
                        height: Math.min(parent.height, Theme.largeAvatarSize + Theme.captionGain + Theme.bodyGain)
                        anchors.verticalCenter: parent.verticalCenter
                        file: Theme.decorated ? Qt.resolvedUrl("home/OpenRoom.qml") : ""
                        given: ({
                                screen: root
                            })
                    }
                }

                Links {
                    visible: root.wide && !Theme.cramped
                    navigator: root.navigator
                    gameId: root.recentGame
                }

                Pressable {
                    Layout.preferredWidth: Theme.largeAvatarSize
                    Layout.preferredHeight: Theme.largeAvatarSize
                    text: qsTr("Your character")
                    onClicked: root.navigator.open("Profile")

                    face: Character {
                        size: Theme.largeAvatarSize
                        character: App.preferences.character
                        alive: true
                    }
                }
            }

            Offers {
                id: offers

                Layout.fillWidth: true
                Layout.maximumWidth: Theme.columnWidth * Theme.growth * 1.25
                Layout.alignment: Qt.AlignHCenter
                focus: visible
                navigator: root.navigator
            }

            GridLayout {
                columns: root.columns
                rowSpacing: root.space
                columnSpacing: root.space

                PartyTile {
                    Layout.columnSpan: Math.min(2, root.columns)
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 2 * Theme.target
                    onClicked: {
                        hosting.start(root.game);
                        root.navigator.open("Room");
                    }
                }

                Repeater {
                    model: Catalog.games

                    GameTile {
                        required property GameEntry modelData
                        required property int index

                        // The first game has twice the room.
                        Layout.columnSpan: index === 0 ? Math.min(2, root.columns) : 1
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        Layout.preferredWidth: Layout.columnSpan * Theme.target
                        entry: modelData
                        navigator: root.navigator
                        featured: index === 0
                        focus: !offers.visible && modelData.name === root.recentGame
                        onClicked: root.openGame(modelData.name)
                    }
                }
            }

            Panel {
                Layout.fillWidth: true
                implicitHeight: links.implicitHeight + (links.docked ? Theme.unit : 0)
                visible: !root.wide || Theme.cramped
                color: links.docked ? Theme.panel : Theme.none

                Links {
                    id: links

                    anchors.centerIn: parent
                    width: docked ? parent.width : Math.min(parent.width, implicitWidth)
                    columns: Theme.cramped && !root.wide ? 1 : 3
                    docked: !Theme.compact && !Theme.enlarged
                    navigator: root.navigator
                    gameId: root.recentGame
                }
            }
        }
    }
}
