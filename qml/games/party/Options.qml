pragma ComponentBehavior: Bound
import QtQuick
import "../.."
import "../../controls"
import ".."

// The settings of a party.
Column {
    id: root

    required property MatchSetup setup
    readonly property list<string> all: Array.from(Catalog.games).map(entry => entry.name)
    readonly property list<string> chosen: setup.settings.games ? setup.settings.games.split(/[, ]+/) : all

    // The last one stays.
    function toggle(name: string): void {
        const games = Array.from(root.all).filter(other => Array.from(root.chosen).includes(other) !== (other === name));
        if (games.length > 0)
            root.setup.set("games", games.length === root.all.length ? "" : games.join(","));
    }

    spacing: Theme.gap

    SettingChoice {
        width: root.width
        setup: root.setup
        key: "rounds"
        usual: "6"
        label: qsTr("Rounds")
        values: ["3", "6", "9", "12"]
    }

    Fact {
        width: root.width
        visible: root.setup.fixed
        label: qsTr("Games")
        value: root.setup.settings.games ? Array.from(root.chosen).map(name => Catalog.titleOf(name)).join(", ") : qsTr("All")
    }

    Column {
        visible: !root.setup.fixed
        spacing: Theme.tight

        Caption {
            x: Theme.unit
            text: qsTr("Games")
        }

        Flow {
            width: root.width
            spacing: Theme.unit

            Repeater {
                model: Catalog.games

                Button {
                    required property GameEntry modelData
                    readonly property bool isChosen: Array.from(root.chosen).includes(modelData.name)

                    width: Math.min(implicitWidth, root.width)
                    slim: true
                    quiet: !isChosen
                    glyph: isChosen ? Icons.tick : Icons.plus
                    text: modelData.title
                    onClicked: root.toggle(modelData.name)

                    Accessible.role: Accessible.CheckBox
                    Accessible.name: qsTr("Include %1").arg(text)
                    Accessible.checked: isChosen
                }
            }
        }
    }

    SettingChoice {
        width: root.width
        setup: root.setup
        key: "teams"
        usual: "0"
        label: qsTr("Teams")
        values: ["0", "2", "3", "4"]
        names: [qsTr("None"), "2", "3", "4"]
    }

    SettingToggle {
        width: root.width
        setup: root.setup
        key: "handicap"
        usual: "on"
        label: qsTr("Head start for whoever trails")
    }

    SettingToggle {
        width: root.width
        setup: root.setup
        key: "tryout"
        usual: "on"
        label: qsTr("Try each game out first")
    }
}
