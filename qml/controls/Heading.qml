import QtQuick
import ".."

Label {
    font.pixelSize: Theme.headingSize
    font.weight: Font.Bold
    // It shrinks rather than break a word.
    wrapMode: Theme.enlarged ? Text.WordWrap : Text.Wrap

    Accessible.role: Accessible.Heading
}
