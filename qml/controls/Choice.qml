pragma ComponentBehavior: Bound
import QtQuick
import ".."

// One of a few values. Left and Right change it.
FocusScope {
    id: root

    required property string label
    required property list<string> values
    required property string value
    property list<string> names: values
    property string note
    // Without it, the label is only spoken.
    property bool captioned: true
    // Only to be read.
    property bool fixed: false
    readonly property int current: values.indexOf(value)

    signal chosen(string value)

    function step(by: int): void {
        root.chosen(root.values[Math.max(0, Math.min(root.values.length - 1, root.current + by))]);
    }

    implicitHeight: fixed ? fact.height : track.y + track.height + (note ? Theme.tight + footnote.height : 0)
    activeFocusOnTab: !fixed

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("%1: %2").arg(label).arg(names[current] ?? value)
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)

    Fact {
        id: fact

        width: root.width
        visible: root.fixed
        label: root.label
        value: root.names[root.current] ?? root.value

        Accessible.ignored: true
    }

    Caption {
        id: caption

        x: Theme.unit
        visible: !root.fixed && root.captioned
        text: root.label
    }

    Rectangle {
        id: track

        readonly property real segment: width / root.values.length

        y: root.captioned ? caption.height + Theme.tight : 0
        width: root.width
        height: Theme.target
        visible: !root.fixed
        radius: height / 2
        color: Theme.surface
        border.color: Theme.line
        border.width: Theme.hairline

        Rectangle {
            property real place: root.current

            x: place * track.segment + Theme.tight
            y: Theme.tight
            width: track.segment - 2 * Theme.tight
            height: track.height - 2 * Theme.tight
            visible: root.current >= 0
            radius: height / 2
            color: Theme.text

            Behavior on place {
                NumberAnimation {
                    duration: Theme.feedback
                }
            }
        }

        Repeater {
            model: root.values.length

            Pressable {
                id: option

                required property int index

                x: index * track.segment
                width: track.segment
                height: track.height
                horizontalPadding: Theme.unit
                activeFocusOnTab: false
                text: root.names[index] ?? ""
                onClicked: root.chosen(root.values[index])

                Accessible.role: Accessible.RadioButton
                Accessible.checked: index === root.current

                face: Label {
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignVCenter
                    color: option.index === root.current ? Theme.surface : Theme.text
                    font.weight: Font.DemiBold
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.captionSize
                    wrapMode: Text.NoWrap
                    text: option.text

                    Accessible.ignored: true
                }
            }
        }

        FocusRing {
            focused: root.activeFocus
        }
    }

    Caption {
        id: footnote

        x: Theme.unit
        y: track.y + track.height + Theme.tight
        width: root.width - 2 * Theme.unit
        font.weight: Font.Normal
        text: root.note
    }
}
