import QtQuick
import Conquer
import "../../controls"

// Asks what to call a new room on a server, and whether it has a code.
Modal {
    id: root

    required property ServerList servers
    required property string invite
    property string complaint

    // The room is marked in `servers`.
    signal chosen

    function ask(): void {
        root.complaint = "";
        name.focus = true;
        root.show();
    }

    function submit(): void {
        root.complaint = root.servers.choose(root.invite, name.text, code.text);
        if (root.complaint === "") {
            root.close();
            root.chosen();
        }
    }

    Sheet {
        id: sheet

        anchors.fill: parent
        open: true
        focus: true
        high: true
        title: qsTr("Open a room")

        Field {
            id: name

            width: sheet.buttonWidth
            label: qsTr("The room's name")
            placeholderText: App.preferences.name
            maximumLength: 20
            onTextEdited: root.complaint = ""
            Keys.onReturnPressed: root.submit()
            Keys.onEnterPressed: root.submit()
        }

        Field {
            id: code

            width: sheet.buttonWidth
            label: qsTr("Room code")
            placeholderText: qsTr("None: open to all")
            maximumLength: 64
            inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText
            onTextEdited: root.complaint = ""
            Keys.onReturnPressed: root.submit()
            Keys.onEnterPressed: root.submit()
        }

        Complaint {
            width: sheet.fullWidth
            text: root.complaint
        }

        Button {
            width: sheet.buttonWidth
            main: true
            text: qsTr("Open the room")
            onClicked: root.submit()
        }

        Button {
            width: sheet.buttonWidth
            text: qsTr("Cancel")
            onClicked: root.cancel()
        }
    }
}
