import QtQuick
import Conquer
import "../.."
import ".."

// The inside of a FilePrompt on a system where Qt's file dialog does not work.
Box {
    id: root

    required property FilePrompt prompt

    color: Theme.scrim
    Component.onCompleted: App.device.pickFile(root.prompt.proposal)

    Connections {
        target: root.prompt.open ? App.device : null

        function onFilePicked(file: url): void {
            if (String(file) === "")
                root.prompt.cancel();
            else
                root.prompt.finish(file);
        }
    }
}
