import QtQuick

// One of the game's settings that is "on" or "off".
Item {
    id: root

    required property MatchSetup setup
    required property string key
    required property string label
    // The default.
    property string usual: "off"
    readonly property bool isOn: (setup.settings[key] ?? usual) === "on"

    implicitHeight: setup.fixed ? fact.height : toggle.height

    Toggle {
        id: toggle

        width: root.width
        visible: !root.setup.fixed
        text: root.label
        isOn: root.isOn
        onClicked: root.setup.set(root.key, isOn ? "off" : "on")
    }

    Fact {
        id: fact

        width: root.width
        visible: root.setup.fixed
        label: root.label
        value: root.isOn ? qsTr("On") : qsTr("Off")
    }
}
