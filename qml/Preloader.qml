import QtQuick
import Conquer

// Loads the screens that Home leads to while nothing else happens, one at a time, so that a first
// visit is as quick as a second.
Timer {
    id: root

    required property bool idle
    readonly property list<string> kinds: App.device.inBrowser ? ["Room"] : ["Game", "Room", "Nearby", "History", "Settings"]
    // A designer's copy is compiled from source after every save, which would hold up the window.
    readonly property bool isBuiltIn: String(Qt.resolvedUrl(".")).startsWith("qrc:")
    property list<Component> loaded

    interval: Theme.clockStep
    running: idle && isBuiltIn && loaded.length < kinds.length
    repeat: true
    onTriggered: loaded = Array.from(loaded).concat(Qt.createComponent(Qt.resolvedUrl(`screens/${kinds[loaded.length]}Screen.qml`), root))
}
