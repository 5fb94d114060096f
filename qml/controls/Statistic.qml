import QtQuick

// A figure over what it counts. A game's Statistics.qml is a Row of these.
Column {
    id: root

    required property string figure
    required property string label

    Accessible.role: Accessible.StaticText
    Accessible.name: figure + " " + label

    Heading {
        anchors.horizontalCenter: parent.horizontalCenter
        text: root.figure

        Accessible.ignored: true
    }

    Caption {
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        text: root.label

        Accessible.ignored: true
    }
}
