import QtQuick
import Conquer
import "../.."

// The software renderer repaints one rectangle far faster than dozens of scattered ones. This is
// too faint to be painted, and changes with every frame of a busy field. Lay it on top, because the
// renderer gathers what has changed from front to back.
Rectangle {
    id: root

    required property ArenaView view
    required property bool busy

    visible: GraphicsInfo.api === GraphicsInfo.Software && busy
    color: Theme.surface
    opacity: 0.002

    Connections {
        target: root.view
        enabled: root.visible

        function onFramed(): void {
            root.opacity = root.opacity > 0.003 ? 0.002 : root.opacity + 0.00001;
        }
    }
}
