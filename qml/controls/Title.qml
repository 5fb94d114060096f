import QtQuick
import ".."

// One large line, which shrinks rather than wraps.
Heading {
    font.pixelSize: Theme.titleSize
    font.weight: Font.ExtraBold
    wrapMode: Text.NoWrap
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: Theme.bodySize
    verticalAlignment: Text.AlignVCenter
}
