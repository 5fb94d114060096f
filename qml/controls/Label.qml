import QtQuick
import Conquer
import ".."

// All text goes through here, so that a player's name is never read as markup. Enlarged text that does
// not fit its place shrinks, as far as its usual size, before any of it is left out.
Text {
    // The height to which enlarged text is held, if it is set. `contentHeight` is what it then takes.
    property real tallest: 0
    readonly property real heldHeight: tallest > 0 && Theme.enlarged ? tallest : 0

    color: Theme.text
    font.family: Theme.family
    font.pixelSize: Theme.bodySize
    textFormat: Text.PlainText
    // Or text that begins with a right-to-left letter would move to the right.
    horizontalAlignment: Text.AlignLeft
    // A line that has shrunk keeps its height.
    verticalAlignment: Theme.enlarged && wrapMode === Text.NoWrap ? Text.AlignVCenter : Text.AlignTop
    wrapMode: Text.Wrap
    elide: Text.ElideRight
    fontSizeMode: Theme.enlarged ? Text.Fit : Text.FixedSize
    minimumPixelSize: font.pixelSize / Theme.textScale
    // Without a limit or a height, Qt would shrink text rather than wrap it.
    maximumLineCount: Theme.enlarged ? 1000 : undefined
    // In Qt 6.4, a binding of the height is lost once it has been undefined.
    onHeldHeightChanged: height = heldHeight > 0 ? heldHeight : undefined
    onTextChanged: {
        if (App.device.inBrowser)
            App.device.drawMissingLetters(this);
    }

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
