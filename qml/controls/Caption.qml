import QtQuick
import ".."

Label {
    color: Theme.quietText
    font.pixelSize: Theme.captionSize
    font.weight: Font.Medium
}
