import QtQuick
import "../.."
import "../../controls"

// The settings of a match of Dots.
Column {
    id: root

    required property MatchSetup setup

    spacing: Theme.gap

    SettingChoice {
        id: mode

        width: root.width
        setup: root.setup
        key: "mode"
        usual: "race"
        label: qsTr("Mode")
        values: ["race", "timed", "moves"]
        names: [qsTr("Race"), qsTr("60 seconds"), qsTr("30 chains")]
    }

    SettingChoice {
        width: root.width
        visible: mode.value === "race"
        setup: root.setup
        key: "target"
        usual: "100"
        label: qsTr("Points to win")
        values: ["50", "100", "200"]
    }

    SettingChoice {
        width: root.width
        setup: root.setup
        key: "colours"
        usual: "4"
        label: qsTr("Colours")
        values: ["3", "4", "5", "6"]
    }

    SettingChoice {
        width: root.width
        visible: root.setup.kind !== "solo"
        setup: root.setup
        key: "powerups"
        usual: "some"
        label: qsTr("Power-ups")
        values: ["off", "some", "wild"]
        names: [qsTr("Off"), qsTr("Some"), qsTr("Wild")]
    }

    SettingToggle {
        width: root.width
        setup: root.setup
        key: "loops"
        label: qsTr("A loop clears its whole colour")
    }
}
