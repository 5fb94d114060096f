import QtQuick
import Conquer
import "../.."
import "../../controls"

// Asks for a room's code. It is at the top, so that an on-screen keyboard never hides it.
MenuPage {
    id: root

    required property GameModel game
    property bool hasTried: false
    readonly property bool trying: game.phase === GameModel.Connecting

    function submit(): void {
        if (!root.trying && code.text.trim() !== "") {
            root.hasTried = true;
            root.game.enterCode(code.text);
            code.selectAll();
        }
    }

    title: qsTr("Room code")
    Component.onCompleted: App.device.edit(code)

    Field {
        id: code

        width: root.innerWidth
        focus: true
        label: qsTr("The code for %1").arg(root.game.destination)
        maximumLength: 64
        inputMethodHints: Qt.ImhPreferNumbers | Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText
        font.pixelSize: Theme.headingSize
        font.letterSpacing: Theme.tight
        onAccepted: root.submit()
    }

    Caption {
        width: root.innerWidth
        height: Math.max(implicitHeight, 3 * Theme.captionSize)
        leftPadding: Theme.unit
        fontSizeMode: Text.FixedSize
        color: root.hasTried && !root.trying ? Theme.bad : Theme.quietText
        text: root.trying ? qsTr("Joining…") : root.game.problem

        Accessible.role: Accessible.AlertMessage
    }

    Button {
        width: root.innerWidth
        main: true
        text: qsTr("Join")
        onClicked: root.submit()
    }
}
