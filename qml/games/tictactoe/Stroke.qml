import QtQuick
import Conquer

// A straight line with round ends, drawn as far as `progress`.
Box {
    id: root

    required property point from
    required property point to
    required property color ink
    required property real weight
    property real progress: 1

    x: from.x + progress * (to.x - from.x) / 2 - width / 2
    y: from.y + progress * (to.y - from.y) / 2 - height / 2
    width: progress * Math.hypot(to.x - from.x, to.y - from.y) + weight
    height: weight
    radius: weight / 2
    rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI
    color: ink
    visible: progress > 0
}
