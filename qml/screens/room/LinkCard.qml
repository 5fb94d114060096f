import QtQuick
import Conquer
import "../.."
import "../../controls"

// How a phone gets in with nothing to install: a code to scan, and a short address to type.
Panel {
    id: root

    // One of GameModel's `links`, and its place among them.
    required property var link
    required property int place
    required property int count
    required property bool showsCode
    // Friends scan it from across a table.
    required property bool roomy
    required property bool upright
    // Of the window's height, for an upright code.
    required property real share
    readonly property bool stacked: showsCode && (upright || Theme.cramped && width < Theme.columnWidth)
    readonly property int alignment: upright ? Text.AlignHCenter : Text.AlignLeft
    // An address that is broken over two lines is easily mistyped.
    readonly property bool addressFits: !showsCode || stacked || addressSize.advanceWidth <= words.width

    signal nextWanted

    implicitHeight: Math.max(code.visible ? code.y + code.height : 0, words.y + words.height) + (addressFits ? 0 : address.height + Theme.unit) + (upright ? Theme.margin : Theme.gap)
    radius: upright ? Theme.largeRadius : Theme.radius
    // It may lie over the people, as they scroll.
    color: upright ? Theme.codePaper : Qt.alpha(Theme.panel, 1)

    // What scrolls under it must not be pressed through it.
    MouseArea {
        anchors.fill: parent
    }

    TextMetrics {
        id: addressSize

        font: address.font
        text: root.link.address
    }

    InviteCode {
        id: code

        x: root.stacked ? Math.round((root.width - width) / 2) : Theme.gap
        y: root.upright ? Math.min(x, Theme.gap) : Theme.gap
        visible: root.showsCode
        room: root.upright ? Math.min(root.width - 2 * Theme.unit, root.share * Theme.canvas.height) : (root.stacked || root.roomy ? 0.58 : 0.44) * root.width
        text: root.showsCode ? root.link.link : ""
    }

    Column {
        id: words

        x: Theme.gap + (root.showsCode && !root.stacked ? code.width + Theme.gap : 0)
        y: code.y + (root.stacked ? code.height + (root.upright ? 0 : Theme.gap) : root.showsCode ? Math.max(0, Math.round((code.height - height) / 2)) : 0)
        width: root.width - x - Theme.gap
        spacing: Theme.tight

        Item {
            width: parent.width
            height: Math.max(title.height, Theme.target - Theme.unit)

            Heading {
                id: title

                x: root.upright ? copy.width : 0
                width: copy.x - x
                anchors.verticalCenter: parent.verticalCenter
                horizontalAlignment: root.alignment
                color: root.upright ? Theme.codeInk : Theme.text
                font.pixelSize: root.upright ? Math.max(Theme.headingSize, Math.min(Theme.figureSize, width / 8)) : root.roomy ? Theme.headingSize : Theme.bodySize
                text: qsTr("Scan to join")
            }

            IconButton {
                id: copy

                x: parent.width - width + Theme.tight
                anchors.verticalCenter: parent.verticalCenter
                ink: root.upright ? Theme.codeInk : copied.text ? Theme.good : Theme.quietText
                glyph: copied.text ? Icons.tick : Icons.copy
                text: copied.text || qsTr("Copy the invite")
                onClicked: {
                    App.copy(root.link.link);
                    copied.say(qsTr("Copied"), Theme.good);
                }

                Notice {
                    id: copied
                }
            }
        }

        Caption {
            width: parent.width
            horizontalAlignment: root.alignment
            color: root.upright ? Theme.codeInk : Theme.quietText
            font.pixelSize: root.upright ? Theme.bodySize : Theme.captionSize
            text: root.upright ? qsTr("No app needed. Or open:") : qsTr("Any phone, nothing to install. Or open:")
        }

        Item {
            id: seat

            width: parent.width
            height: address.height
            visible: root.addressFits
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
    }

    Label {
        id: address

        x: root.addressFits ? words.x : Theme.gap
        y: root.addressFits ? words.y + seat.y : root.height - height - Theme.gap
        width: root.width - x - Theme.gap
        horizontalAlignment: root.alignment
        color: root.upright ? Theme.codeInk : Theme.gold
        font.pixelSize: root.roomy ? Theme.headingSize : Theme.enlarged ? Theme.bodySize : 0.9 * Theme.bodySize
        font.weight: Font.Bold
        text: root.link.address
    }
}
