pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// The ways from Home to all that is not a game.
GridLayout {
    id: root

    required property Navigator navigator
    // For a quick match.
    required property string gameId
    // They lie flat and share the width, each under its glyph.
    property bool docked: false

    columnSpacing: Theme.unit
    rowSpacing: Theme.unit

    component Link: Pressable {
        id: link

        required property string glyph
        required property bool docked

        horizontalPadding: (Theme.compact ? 1 : 1.4) * Theme.unit
        padding: Theme.tight
        fill: docked ? Theme.none : Theme.surface
        outline: docked ? Theme.none : Theme.line

        Layout.fillWidth: true
        Layout.preferredWidth: docked ? Theme.target : Math.ceil(implicitWidth)
        Layout.maximumWidth: docked ? Theme.columnWidth : Layout.preferredWidth
        Layout.alignment: Qt.AlignHCenter

        face: Label {
            topPadding: link.docked ? Theme.iconSize + Theme.tight : 0
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            font.pixelSize: link.docked ? Theme.captionSize : Theme.bodySize
            font.weight: Font.Bold
            wrapMode: Text.NoWrap
            text: link.text

            Accessible.ignored: true

            Repeater {
                model: link.docked && Theme.decorated ? 1 : 0

                Icon {
                    x: (link.face.width - width) / 2
                    path: link.glyph
                    color: Theme.gold
                }
            }
        }
    }

    Link {
        docked: root.docked
        glyph: Icons.friends
        text: qsTr("Join")
        onClicked: root.navigator.open(`Nearby/${root.gameId}`)

        Accessible.name: qsTr("Join a room")
    }

    Link {
        docked: root.docked
        glyph: Icons.history
        text: qsTr("History")
        onClicked: root.navigator.open("History")
    }

    Link {
        docked: root.docked
        glyph: Icons.sliders
        text: qsTr("Settings")
        onClicked: root.navigator.open("Settings")
    }
}
