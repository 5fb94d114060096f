import QtQuick
import ".."

// One large line, which shrinks rather than wraps. Enlarged, it may take three.
Heading {
    font.pixelSize: Theme.titleSize
    wrapMode: Theme.enlarged ? Text.WordWrap : Text.NoWrap
    fontSizeMode: Theme.enlarged ? Text.Fit : Text.HorizontalFit
    maximumLineCount: Theme.enlarged ? 3 : undefined
    minimumPixelSize: Theme.boardBodySize
    verticalAlignment: Text.AlignVCenter
}
