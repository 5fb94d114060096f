import QtQuick
import ".."

Label {
    font.family: Theme.titleFamily
    font.pixelSize: Theme.headingSize
    font.weight: Font.ExtraBold
    // It shrinks rather than break a word.
    wrapMode: Theme.enlarged ? Text.WordWrap : Text.Wrap

    Accessible.role: Accessible.Heading
}
