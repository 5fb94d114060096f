import QtQuick
import Conquer
import ".."

// Strings of flags for a party, hung from this item's top edge.
Image {
    id: root

    required property real span
    required property int swags
    readonly property int swag: Math.max(1, span / swags)
    readonly property string flags: Array.of(0, 1, 2, 3, 4, 5, 6).map(at => `<path transform="translate(${13 + 29 * at} ${at * (6 - at) * 1.55 + 4}) rotate(${15 - 5 * at})" d="M-10 0H10L0 21Z" fill="${Theme.characters[at]}"/>`).join("")

    width: swags * swag
    height: 0.21 * swag
    fillMode: Image.Tile
    horizontalAlignment: Image.AlignLeft
    verticalAlignment: Image.AlignTop
    source: App.skin.drawing(Theme.skin, {
        svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 42"><path d="M0 0Q100 36 200 0" fill="none" stroke="${Theme.quietText}" stroke-width=".7"/>${flags}</svg>`
    })
    sourceSize: Qt.size(swag, Math.ceil(0.21 * swag)) // qmllint disable
}
