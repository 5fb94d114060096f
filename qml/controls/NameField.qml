import QtQuick
import Conquer

// The player's name. It is kept as it is typed, and an empty one changes nothing.
Field {
    id: root

    label: qsTr("Your name")
    placeholderText: App.preferences.name
    maximumLength: 60
    onTextEdited: App.preferences.name = text
    onActiveFocusChanged: text = App.preferences.name
    Component.onCompleted: text = App.preferences.name

    Connections {
        target: App.preferences
        enabled: !root.activeFocus

        function onNameChanged(): void {
            root.text = App.preferences.name;
        }
    }
}
