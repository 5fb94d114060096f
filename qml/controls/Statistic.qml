import QtQuick
import ".."

// A figure over what it counts. A game's Statistics.qml is a Row of these.
Column {
    id: root

    required property string figure
    required property string label

    Accessible.role: Accessible.StaticText
    Accessible.name: figure + " " + label

    Heading {
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.smallFigureSize
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.boardCaptionSize
        wrapMode: Text.NoWrap
        text: root.figure

        Accessible.ignored: true
    }

    Caption {
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Theme.enlarged ? Text.WordWrap : Text.Wrap
        text: root.label

        Accessible.ignored: true
    }
}
