pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../screens/room"

// A screen of a party that is under way, other than a player's own match: a title, the menu, and
// for latecomers the room's code.
FocusScope {
    id: root

    required property GameModel game
    required property Navigator navigator
    readonly property PartyModel party: game.party
    property alias title: heading.text
    default property alias items: content.data
    property rect toastArea
    // The title is a pill in the middle, over a picture that fills the screen.
    property bool floats: false
    // A television wants more of a margin.
    readonly property real side: (Theme.compact || Theme.enlarged || width < height ? 1 : 1.6) * Theme.margin
    // Under the title and the code.
    readonly property real contentTop: Math.max(opener.y + opener.height, corner.visible ? corner.y + corner.height + Theme.tight : 0) + Theme.gap
    property bool showsMenu: false

    signal departed

    focus: true

    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Escape || event.key === Qt.Key_Back;
        if (event.accepted && !event.isAutoRepeat)
            showsMenu = !showsMenu;
    }

    data: [
        FocusScope {
            anchors.fill: parent
            enabled: !root.showsMenu
            focus: enabled

            Item {
                id: content

                anchors.fill: parent
            }

            IconButton {
                id: opener

                x: root.side - Theme.gap
                y: corner.visible && !root.floats ? Math.round(corner.y + (corner.height - height) / 2) : root.side > Theme.margin ? Theme.margin : Theme.tight
                focus: true
                glyph: Icons.menu
                text: qsTr("Menu")
                onClicked: root.showsMenu = true
            }

            Heading {
                id: heading

                x: root.floats ? 2 * corner.room : opener.x + opener.width + Theme.tight
                width: root.floats ? root.width - 2 * x : (corner.visible ? corner.x : root.width) - x - Theme.unit
                horizontalAlignment: root.floats ? Text.AlignHCenter : Text.AlignLeft
                anchors.verticalCenter: opener.verticalCenter
                font.pixelSize: Math.max(Theme.headingSize, (root.side > Theme.margin ? 0.92 : 0.82) * Theme.figureSize)
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.boardCaptionSize
                wrapMode: Text.NoWrap

                TextPlate {
                    visible: root.floats
                }
            }

            JoinCorner {
                id: corner

                x: root.width - width - (root.floats ? Theme.margin : root.side + Theme.tight)
                y: 2 * Theme.unit
                visible: link !== "" && root.width > 1.6 * Theme.columnWidth && !Theme.compact && !Theme.enlarged
                game: root.game
                room: 0.115 * root.height
                captioned: !root.floats
            }

            Toasts {
                x: root.toastArea.x
                y: root.toastArea.y
                width: root.toastArea.width
                height: root.toastArea.height
                lobby: root.game.lobby
            }
        },
        Later {
            id: menu

            anchors.fill: parent
            focus: root.showsMenu
            wanted: root.showsMenu

            MatchMenu {
                open: menu.shows
                game: root.game
                navigator: root.navigator
                onDismissed: root.showsMenu = false
                onDeparted: root.departed()
            }
        }
    ]
}
