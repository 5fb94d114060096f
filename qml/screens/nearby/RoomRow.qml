import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// A room nearby or on a server. The whole row is the button.
Pressable {
    id: root

    required property string key
    required property string name
    required property int character
    required property string gameId
    required property int players
    required property int freeSeats
    required property bool playing
    required property bool joinsLate
    required property bool locked
    required property string obstacle
    required property bool gone
    required property string server
    required property bool bluetooth
    property bool holdsMySeat: false
    property bool showsWay: true
    // Empty for Wi-Fi, which is the usual way.
    readonly property string way: !showsWay ? "" : bluetooth ? qsTr("Bluetooth") : server
    readonly property bool watches: !holdsMySeat && (playing && !joinsLate || freeSeats === 0)
    readonly property bool open: !gone && obstacle === ""
    readonly property string standing: gone ? qsTr("closed") : playing ? qsTr("playing") : freeSeats === 0 ? qsTr("full") : Words.fill(qsTr("%1 of %2"), [players, players + freeSeats])
    // The verb goes under the words.
    readonly property bool stacked: Theme.cramped && width < Theme.columnWidth && open

    signal chosen

    padding: Theme.gap
    radius: Theme.radius
    fill: Theme.surface
    opacity: gone ? Theme.dimmed : 1
    scale: down && open ? Theme.pressedScale : 1
    text: (!open ? server ? "%1" : qsTr("%1's game") : holdsMySeat ? qsTr("Rejoin %1") : watches ? qsTr("Watch %1") : qsTr("Join %1")).arg(name)
    onClicked: {
        if (open)
            chosen();
    }

    Accessible.description: locked ? qsTr("%1, needs a code").arg(detail.text) : detail.text

    Behavior on opacity {
        NumberAnimation {
            duration: Theme.transition
        }
    }

    face: Item {
        implicitHeight: Math.max(Theme.target, words.height) + (root.stacked ? action.height + Theme.unit : 0)

        Character {
            id: avatar

            anchors.verticalCenter: words.verticalCenter
            size: Theme.target
            character: root.character

            Disc {
                centre: Qt.point(0.88 * avatar.width, 0.88 * avatar.height)
                diameter: Theme.smallIconSize + Theme.tight
                visible: root.way !== ""
                color: Theme.surface

                Icon {
                    anchors.centerIn: parent
                    size: Theme.smallIconSize - Theme.hairline
                    path: root.bluetooth ? Icons.bluetooth : Icons.server
                    color: Theme.ice
                }
            }
        }

        Column {
            id: words

            x: avatar.width + Theme.gap
            width: (root.obstacle || Theme.cramped && !root.open || root.stacked ? parent.width : action.x - Theme.unit) - x
            y: root.stacked ? 0 : Math.round((parent.height - height) / 2)

            Label {
                width: Math.min(implicitWidth, words.width - (root.locked ? Theme.iconSize : 0))
                font.weight: Font.DemiBold
                wrapMode: Text.NoWrap
                text: root.name

                Accessible.ignored: true

                Icon {
                    x: parent.width + Theme.tight
                    anchors.verticalCenter: parent.verticalCenter
                    visible: root.locked
                    size: Theme.smallIconSize
                    path: Icons.lock
                    color: Theme.gold
                }
            }

            Caption {
                id: detail

                width: words.width
                color: root.obstacle ? Theme.gold : Theme.quietText
                text: root.obstacle || Catalog.titleOf(root.gameId) + " · " + root.standing + (root.way ? " · " + root.way : "")

                Accessible.ignored: true
            }
        }

        Box {
            id: action

            anchors.right: parent.right
            y: root.stacked ? parent.height - height : Math.round((parent.height - height) / 2)
            width: Math.max(2 * Theme.target, verb.width + 3 * Theme.unit)
            height: Theme.target
            visible: root.open
            radius: height / 2
            color: root.watches ? Theme.none : Theme.accent
            border.color: Theme.line
            border.width: root.watches ? Theme.hairline : 0

            Label {
                id: verb

                anchors.centerIn: parent
                color: root.watches ? Theme.text : Theme.accentText
                font.weight: Font.DemiBold
                text: root.holdsMySeat ? qsTr("Rejoin") : root.watches ? qsTr("Watch") : qsTr("Join")

                Accessible.ignored: true
            }
        }
    }
}
