import QtQuick
import ".."

// All text goes through here, so that a player's name is never read as markup.
Text {
    color: Theme.text
    font.family: Theme.family
    font.pixelSize: Theme.bodySize
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    elide: Text.ElideRight

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
