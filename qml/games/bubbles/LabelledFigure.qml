import QtQuick
import "../.."
import "../../controls"

// A figure under what it counts. `nudge` draws the eye to it.
Column {
    id: root

    required property string label
    required property string figure
    property int size: Theme.smallFigureSize
    property color ink: Theme.text

    function nudge(): void {
        swell.restart();
    }

    spacing: -Theme.tight / 2

    Caption {
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 0.75 * Theme.boardCaptionSize
        text: root.label
    }

    Figure {
        anchors.horizontalCenter: parent.horizontalCenter
        size: root.size
        color: root.ink
        text: root.figure

        NumberAnimation on scale {
            id: swell

            running: false
            from: 1.25
            to: 1
            duration: Theme.transition
        }
    }
}
