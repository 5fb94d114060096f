import QtQuick
import Conquer
import "../.."
import "../../controls"

// How a phone gets in with nothing to install: a code to scan, and a short address to type.
Card {
    id: root

    // One of GameModel's `links`, and its place among them.
    required property var link
    required property int place
    required property int count
    required property bool showsCode
    // Friends scan it from across a table.
    required property bool roomy
    required property bool upright
    readonly property bool stacked: showsCode && (upright || Theme.cramped && width < Theme.columnWidth)

    signal nextWanted

    implicitHeight: address.y + address.height + Theme.gap
    radius: Theme.radius
    border.color: Theme.line
    border.width: Theme.hairline

    // What scrolls under it must not be pressed through it.
    MouseArea {
        anchors.fill: parent
    }

    InviteCode {
        id: code

        x: root.stacked ? Math.round((root.width - width) / 2) : Theme.gap
        y: Theme.gap
        visible: root.showsCode
        room: root.upright ? Math.min(root.width - 2 * Theme.gap, 0.42 * Theme.canvas.height) : (root.stacked || root.roomy ? 0.58 : 0.46) * root.width
        text: root.showsCode ? root.link.link : ""
    }

    Column {
        id: words

        x: Theme.gap + (root.showsCode && !root.stacked ? code.width + Theme.gap : 0)
        y: code.y + (root.stacked ? code.height + Theme.gap : Math.max(0, (code.height - height) / 2))
        width: root.width - x - Theme.gap
        spacing: Theme.unit

        Label {
            width: parent.width
            horizontalAlignment: address.horizontalAlignment
            font.pixelSize: root.upright ? Theme.headingSize : Theme.bodySize
            font.weight: Font.ExtraBold
            text: qsTr("Scan to join")
        }

        Caption {
            width: parent.width
            visible: root.count === 1
            horizontalAlignment: address.horizontalAlignment
            text: qsTr("Any phone, nothing to install. Or type the address into a browser.")
        }

        Button {
            width: parent.width
            visible: root.count > 1
            slim: true
            horizontalPadding: Theme.tight
            text: qsTr("Network %1 of %2").arg(root.place + 1).arg(root.count)
            onClicked: root.nextWanted()

            Accessible.description: qsTr("Shows the code for the next network")
        }

        Button {
            width: parent.width
            slim: true
            horizontalPadding: Theme.tight
            glyph: copied.text ? Icons.tick : Icons.copy
            text: copied.text || qsTr("Copy")
            onClicked: {
                App.copy(root.link.link);
                copied.say(qsTr("Copied"), Theme.good);
            }

            Accessible.name: copied.text || qsTr("Copy the invite")

            Notice {
                id: copied
            }
        }
    }

    Label {
        id: address

        x: Theme.gap
        y: Math.max(code.y + code.height, words.y + words.height) + Theme.unit
        width: root.width - 2 * x
        horizontalAlignment: root.upright ? Text.AlignHCenter : Text.AlignLeft
        color: Theme.gold
        font.pixelSize: root.roomy ? Theme.headingSize : Theme.bodySize
        font.weight: Font.Bold
        text: root.link.address
    }
}
