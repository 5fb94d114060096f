import QtQuick
import ".."

// Loads a file with the properties that it requires, such as one of a game's own views.
Loader {
    id: root

    required property url file
    property var given: ({})
    property bool isComplete: false

    function load(): void {
        if (!root.isComplete)
            return;
        Loaded.keep(root.file);
        root.setSource(root.file, root.given);
    }

    visible: String(file) !== ""
    onFileChanged: load()
    Component.onCompleted: {
        isComplete = true;
        load();
    }
}
