import QtQuick
import Conquer
import ".."

// A world's sky and landscape, drawn once for this item's size.
DrawnBackdrop {
    id: root

    property var tokens: Theme.tokens
    property real radius: 0
    // By how much the middle of the sky is brighter.
    property real glow: 0
    // It is soft enough to do without every pixel of a phone's screen.
    readonly property real detail: GraphicsInfo.api === GraphicsInfo.Software ? 1 : Math.min(1, 2 / Screen.devicePixelRatio)

    source: App.skin.drawing(tokens.skin, {
        layers: [tokens.scenery],
        sky: Array.from(tokens.sky).map((shade, at, all) => String(Qt.lighter(shade, 1 + glow * Math.sin(Math.PI * at / Math.max(1, all.length - 1)) ** 2))),
        radius: detail * radius
    })
    sourceSize: Qt.size(detail * width, detail * height)
}
