pragma Singleton
import QtQuick

// Keeps each file that is loaded by its name. Qt would otherwise forget its types once no screen
// shows them, and Qt 6.4 can crash when it then meets them again.
QtObject {
    id: root

    readonly property var components: ({})

    function keep(file: url): void {
        const key = String(file);
        if (key !== "" && !root.components[key])
            root.components[key] = Qt.createComponent(file, root);
    }
}
