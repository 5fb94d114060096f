import QtQuick
import Conquer
import ".."

// Asks what to call a level or a deck, and asks again before one is replaced.
Modal {
    id: root

    required property ShelfModel shelf
    property string title: qsTr("Save as")
    property string action: qsTr("Save")
    // The name that it has now. Keeping that replaces it without a question.
    property string own
    property string complaint
    // The name of the one that would be replaced, while that is being asked.
    property string taken

    signal chosen(string name, bool replace)

    function ask(proposal: string): void {
        root.complaint = "";
        root.taken = "";
        field.text = proposal;
        field.focus = true;
        root.show();
        // Last, because the focus moves while this is shown, and losing it clears a selection.
        field.selectAll();
    }

    function submit(): void {
        const row = root.shelf.indexOf(field.text);
        root.complaint = root.shelf.checkName(field.text);
        if (root.complaint !== "") {
            App.play("refused");
            field.focus = true;
        } else if (row >= 0 && root.taken === "" && row !== root.shelf.indexOf(root.own)) {
            root.taken = root.shelf.nameIn(root.shelf.valueOf(field.text));
            retreat.focus = true;
        } else {
            root.close();
            root.chosen(field.text.trim(), row >= 0);
        }
    }

    Sheet {
        id: sheet

        anchors.fill: parent
        open: true
        focus: true
        high: true
        title: root.taken ? qsTr("Replace it?") : root.title
        detail: root.taken ? Words.fill(qsTr("You already have one called “%1”."), [root.taken]) : ""

        Field {
            id: field

            width: sheet.fullWidth
            visible: root.taken === ""
            label: qsTr("Name")
            maximumLength: 500
            onTextEdited: root.complaint = ""
            // Not `accepted`, which lets the key go on to the button that then has the focus.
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
            text: root.taken ? qsTr("Replace") : root.action
            onClicked: root.submit()
        }

        Button {
            id: retreat

            width: sheet.buttonWidth
            text: root.taken ? qsTr("Choose another name") : qsTr("Cancel")
            onClicked: root.taken ? root.ask(field.text) : root.cancel()
        }
    }
}
