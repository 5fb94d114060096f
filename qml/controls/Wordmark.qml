pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The app's name, with a dot for its O.
Item {
    id: root

    property real size: Theme.largeFigureSize

    // The letters lie on their own shadow.
    component Letters: Label {
        id: letters

        color: Theme.dark ? Theme.powerCore : Theme.accent
        // An outline needs a shader of its own, which the first frame does not wait for.
        style: Theme.decorated ? Text.Outline : Text.Normal
        styleColor: color
        font.family: Theme.titleFamily
        font.pixelSize: root.size
        font.weight: Font.ExtraBold
        font.letterSpacing: -0.03 * root.size
        fontSizeMode: Text.FixedSize
        elide: Text.ElideNone
        wrapMode: Text.NoWrap

        Accessible.name: ""
        Accessible.ignored: true

        Label {
            y: -Math.round(0.06 * root.size)
            font: letters.font
            fontSizeMode: Text.FixedSize
            wrapMode: Text.NoWrap
            text: letters.text

            Accessible.ignored: true
        }
    }

    implicitWidth: Math.ceil(rest.x + rest.width)
    implicitHeight: first.height

    Accessible.role: Accessible.Heading
    Accessible.name: "Conquer"

    Letters {
        id: first

        text: "C"
    }

    Piece {
        id: dot

        x: first.width
        y: Math.round(first.baselineOffset - 0.93 * height)
        colour: 0
        size: 0.68 * root.size
    }

    Letters {
        id: rest

        x: dot.x + dot.width
        text: "nquer"
    }
}
