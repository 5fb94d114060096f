pragma ComponentBehavior: Bound
import QtQuick

// Asks before something that cannot be undone. The keys start on the answer that changes nothing.
Modal {
    id: root

    property string title
    property string detail
    property string yes: qsTr("Yes")
    property string no: qsTr("Cancel")
    // A third answer, if it is set.
    property string other

    signal accepted
    signal declined
    signal otherChosen

    function ask(): void {
        root.show();
    }

    onCancelled: declined()

    Later {
        anchors.fill: parent
        focus: true
        wanted: root.open

        Sheet {
            id: sheet

            readonly property bool isAsked: root.open

            open: true
            title: root.title
            detail: root.detail
            onIsAskedChanged: refuse.focus = true

            Button {
                width: sheet.firstWidth
                main: true
                text: root.yes
                onClicked: {
                    root.close();
                    root.accepted();
                }
            }

            Button {
                width: sheet.buttonWidth
                visible: text !== ""
                text: root.other
                onClicked: {
                    root.close();
                    root.otherChosen();
                }
            }

            Button {
                id: refuse

                width: sheet.buttonWidth
                focus: true
                text: root.no
                onClicked: root.cancel()
            }
        }
    }
}
