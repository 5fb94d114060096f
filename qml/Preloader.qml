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
    property int loaded: 0

    interval: Theme.clockStep
    running: idle && isBuiltIn && loaded < kinds.length
    repeat: true
    onTriggered: Loaded.keep(Qt.resolvedUrl(`screens/${kinds[loaded++]}Screen.qml`))
}
