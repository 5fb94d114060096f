pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A number whose digits are all one width, so that it does not jitter as it counts.
Row {
    id: root

    required property string text
    property int size: Theme.figureSize
    property color color: Theme.text

    Accessible.role: Accessible.StaticText
    Accessible.name: text

    TextMetrics {
        id: zero

        font.family: Theme.family
        font.pixelSize: root.size
        font.weight: Font.ExtraBold
        text: "0"
    }

    Pool {
        wanted: root.text.length

        Label {
            required property int index

            width: text >= "0" && text <= "9" ? Math.ceil(zero.advanceWidth * 0.96) : undefined
            horizontalAlignment: Text.AlignHCenter
            color: root.color
            font: zero.font
            elide: Text.ElideNone
            fontSizeMode: Text.FixedSize
            wrapMode: Text.NoWrap
            text: root.text.charAt(index)

            Accessible.ignored: true
        }
    }
}
