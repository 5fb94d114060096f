pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../../.."
import "../../../controls"

// What is used most while editing, each an icon over its name.
Row {
    id: root

    required property BubblesDraft draft
    required property Desk desk
    readonly property string mirror: "M12 3 V21 M8 7 V17 L2.5 17 Z M16 7 V17 L21.5 17 Z"
    readonly property real claims: undo.claim + redo.claim + reflect.claim + clear.claim + save.claim

    component Tool: Pressable {
        id: tool

        required property string glyph
        // One that has nothing to do stays enabled, so that it keeps the keyboard's focus.
        property bool idle: false
        // On the width beyond the least. A long name claims more than its fifth.
        readonly property real claim: Math.max(1, Math.max(root.width / 5, natural.advanceWidth + Theme.gap) - Theme.target)

        width: Theme.target + Math.floor((root.width - 5 * Theme.target) * claim / Math.max(1, root.claims))
        height: Theme.target + Theme.captionGain / 2
        radius: Theme.gap
        opacity: idle ? Theme.dimmed : 1

        face: Item {
            Icon {
                anchors.horizontalCenter: parent.horizontalCenter
                y: Theme.tight
                size: Theme.radius
                path: tool.glyph
            }

            Caption {
                x: Theme.tight
                width: parent.width - 2 * x
                tallest: parent.height - Theme.radius - Theme.tight
                anchors.bottom: parent.bottom
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.NoWrap
                fontSizeMode: Theme.enlarged ? Text.Fit : Text.HorizontalFit
                minimumPixelSize: 0.7 * Theme.boardCaptionSize
                text: tool.text

                Accessible.ignored: true
            }
        }

        TextMetrics {
            id: natural

            font.family: Theme.family
            font.pixelSize: Theme.captionSize
            text: tool.text
        }
    }

    Tool {
        id: undo

        glyph: Icons.undo
        text: qsTr("Undo")
        idle: !root.draft.canUndo
        onClicked: root.draft.undo()
    }

    Tool {
        id: redo

        glyph: Icons.redo
        text: qsTr("Redo")
        idle: !root.draft.canRedo
        onClicked: root.draft.redo()
    }

    Tool {
        id: reflect

        glyph: root.mirror
        text: qsTr("Mirror")
        onClicked: root.draft.mirror()
    }

    Tool {
        id: clear

        glyph: Icons.close
        text: qsTr("Clear")
        onClicked: root.draft.clear()
    }

    Tool {
        id: save

        glyph: Icons.tick
        text: qsTr("Save")
        idle: root.desk.isSaved
        onClicked: root.desk.save()
    }
}
