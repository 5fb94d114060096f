import QtQuick
import Conquer
import ".."
import "../controls"

// The player's name and character. With the variant "first" it is the app's welcome.
MenuScreen {
    id: root

    readonly property bool isWelcome: variant === "first"
    readonly property bool inRoom: game.phase === GameModel.Gathering
    // A room may have given the player another colour than the one that they wanted.
    readonly property int shown: inRoom ? game.lobby.character : App.preferences.character
    readonly property int colour: shown % Cast.colours
    readonly property int head: Cast.headOf(shown)

    // `kept` is what the player asks for in other rooms.
    function become(character: int, kept: int): void {
        App.preferences.character = kept;
        if (root.inRoom)
            root.game.lobby.dress(character);
        App.play("link-5");
        portrait.react("cheer");
    }

    title: isWelcome ? qsTr("Who are you?") : qsTr("Your character")
    pairs: true
    onIsDismissedChanged: App.preferences.remember("introduced", true)

    footer: Flow {
        width: root.footerWidth
        layoutDirection: Qt.RightToLeft
        spacing: Theme.unit

        Button {
            id: done

            width: root.isWelcome && !root.split && !Theme.cramped ? Math.floor(0.52 * parent.width) : parent.width
            focus: true
            main: true
            text: root.isWelcome ? qsTr("That's me") : qsTr("Done")
            onClicked: root.goBack()
        }

        Button {
            width: done.width < parent.width ? parent.width - done.width - parent.spacing : parent.width
            visible: root.isWelcome
            text: qsTr("Skip")
            onClicked: root.goBack()
        }
    }

    Grid {
        columns: root.twoColumns ? 2 : 1
        rowSpacing: Theme.gap
        columnSpacing: Theme.margin
        verticalItemAlignment: Grid.AlignVCenter

        Item {
            width: root.column
            height: portrait.height

            Rays {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: (Cast.bodyMiddle - 0.5) * portrait.size
                size: 1.35 * portrait.size
                ink: Theme.colourOf(root.shown)
            }

            Character {
                id: portrait

                anchors.horizontalCenter: parent.horizontalCenter
                size: root.twoColumns ? 0.66 * root.column : (Theme.compact ? 0.7 : 1.35) * Theme.exampleSize
                character: root.shown
                alive: true
            }
        }

        Column {
            spacing: Theme.gap

            // A room keeps the name that a player came with.
            NameField {
                width: root.column
                visible: !root.inRoom
            }

            SwatchChoice {
                width: root.column
                label: qsTr("Colour")
                names: Cast.colourNames
                value: root.colour
                taken: root.inRoom ? root.game.lobby.takenColours : []
                characters: Array.from(names).map((_, at) => Cast.of(at, root.head))
                onChosen: value => root.become(Cast.of(value, root.head), Cast.of(value, root.head))
            }

            SwatchChoice {
                width: root.column
                label: qsTr("Look")
                names: Cast.headNames
                value: root.head
                characters: Array.from(names).map((_, at) => Cast.of(root.colour, at))
                onChosen: value => root.become(Cast.of(root.colour, value), Cast.of(App.preferences.character % Cast.colours, value))
            }
        }
    }
}
