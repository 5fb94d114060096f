pragma ComponentBehavior: Bound
import QtQuick
import ".."

// One of a dozen things that are shown and not named, in rows of six. Left and Right change it.
FocusScope {
    id: root

    required property string label
    required property list<string> names
    required property int value
    // Those that cannot be had.
    property list<int> taken
    // For each, the character that shows it.
    required property var characters
    readonly property int columns: 6
    readonly property real pitch: Math.floor(width / columns)

    signal chosen(int value)

    function isFree(at: int): bool {
        return !Array.from(root.taken).includes(at);
    }

    function step(by: int): void {
        let next = Math.min(root.value, root.names.length) + by;
        while (!root.isFree(next))
            next += by;
        if (next >= 0 && next < root.names.length)
            root.chosen(next);
    }

    implicitHeight: grid.y + grid.height
    activeFocusOnTab: true

    Accessible.role: Accessible.Grouping
    Accessible.name: Words.fill(qsTr("%1: %2"), [label, names[value] ?? ""])
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)

    Caption {
        id: caption

        x: Theme.unit
        text: root.label

        Accessible.ignored: true
    }

    Grid {
        id: grid

        x: Math.round((root.width - width) / 2)
        y: caption.height + Theme.tight
        columns: root.columns

        Repeater {
            model: root.names.length

            Pressable {
                id: swatch

                required property int index

                width: root.pitch
                height: Math.min(width, Theme.buttonHeight)
                radius: Math.min(Theme.radius, 2 * Theme.unit)
                enabled: root.isFree(index)
                opacity: enabled ? 1 : Theme.dimmed / 2
                activeFocusOnTab: false
                fill: index === root.value ? Theme.surface : Theme.none
                outline: index === root.value ? Theme.text : Theme.none
                lip: 0
                text: root.names[index]
                onClicked: root.chosen(index)

                Accessible.role: Accessible.RadioButton
                Accessible.checked: index === root.value

                face: Item {
                    Character {
                        anchors.centerIn: parent
                        size: swatch.height - Theme.unit
                        character: root.characters[swatch.index]
                        mood: !swatch.enabled ? "asleep" : swatch.index === root.value ? "cheer" : "calm"
                    }
                }
            }
        }
    }

    FocusRing {
        anchors.fill: grid
        focused: root.activeFocus
    }
}
