import QtQuick
import Conquer
import "../.."
import "../../controls"

// Says that a player is frozen or confused, and for how much longer.
Card {
    id: root

    required property DotsSeat seat
    required property bool frozen
    // The sign above the words, rather than beside them.
    property bool upright: false
    // Without the advice.
    property bool terse: false
    // All the words in one line.
    property bool slim: false
    readonly property bool isNarrow: !upright && width < 0.75 * Theme.panelWidth
    readonly property int remaining: (frozen ? seat?.frozenLeft : seat?.confusedLeft) ?? 0
    readonly property int whole: Math.max(1, (frozen ? seat?.frozenFor : seat?.confusedFor) ?? 0)
    readonly property color ink: frozen ? Theme.ice : Theme.bad
    readonly property real pad: upright ? Theme.margin : slim ? Theme.tight : Theme.unit

    implicitHeight: words.y + words.height + pad
    radius: Math.min(Theme.radius, height / 2)
    border.color: ink
    border.width: Theme.hairline
    onVisibleChanged: arrival.restart()

    Accessible.role: Accessible.AlertMessage
    Accessible.name: heading.text

    NumberAnimation on scale {
        id: arrival

        from: 0.7
        to: 1
        duration: Theme.transition
        easing.type: Easing.OutBack
    }

    Icon {
        id: sign

        x: root.upright ? (root.width - width) / 2 : Theme.margin
        y: root.upright ? root.pad : (root.height - height) / 2
        visible: !root.isNarrow
        size: root.upright ? Theme.largeAvatarSize : root.slim ? Theme.iconSize : Theme.avatarSize
        weight: 1.8
        path: root.frozen ? Icons.freeze : Icons.confuse
        color: root.ink
    }

    Column {
        id: words

        x: root.upright || root.isNarrow ? Theme.margin : sign.x + sign.width + Theme.gap
        y: root.upright ? sign.y + sign.height + Theme.unit : root.pad
        width: root.width - x - Theme.margin
        spacing: Theme.tight / 2

        Title {
            id: heading

            width: parent.width
            horizontalAlignment: root.upright ? Text.AlignHCenter : Text.AlignLeft
            font.pixelSize: root.slim ? Theme.boardCaptionSize : root.upright ? Theme.smallFigureSize : Theme.compact ? Theme.boardBodySize : 22 * Theme.zoom
            wrapMode: Text.NoWrap
            text: root.frozen ? qsTr("Frozen!") : qsTr("Confused!") + (root.slim && !root.isNarrow ? " " + remedy.text : "")

            Accessible.ignored: true
        }

        Caption {
            id: remedy

            width: parent.width
            visible: !root.frozen && !root.terse && !root.slim
            horizontalAlignment: heading.horizontalAlignment
            font.pixelSize: Theme.boardCaptionSize
            text: qsTr("Drag the opposite way")
        }

        Row {
            spacing: Theme.unit

            Bar {
                width: words.width - (root.slim ? 0 : seconds.width + Theme.unit)
                anchors.verticalCenter: parent.verticalCenter
                ink: root.ink
                share: root.remaining / root.whole
                duration: Theme.still ? 0 : Theme.clockStep
            }

            Figure {
                id: seconds

                visible: !root.slim
                size: root.upright ? Theme.captionSize : Theme.boardCaptionSize
                color: root.ink
                text: (root.remaining / 1000).toFixed(1)
            }
        }
    }
}
