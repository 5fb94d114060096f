import QtQuick
import Conquer
import ".."

// From 0 to 1, with its label beside it, or above it when text is too large for that. Like Field, it is
// not built on Qt Quick Templates, which every browser would have to download.
Item {
    id: root

    required property string label
    property real from: 0
    property real to: 1
    property real stepSize: 0.05
    // It is only shown. The owner changes it, in answer to `moved`.
    property real value: 0
    // For screen readers.
    readonly property real minimumValue: from
    readonly property real maximumValue: to
    readonly property bool pressed: track.pressed
    readonly property real position: to > from ? Math.max(0, Math.min(1, (value - from) / (to - from))) : 0
    readonly property bool stacked: Theme.enlarged && label !== "" && words.implicitWidth > 0.36 * width - 2 * Theme.unit
    readonly property real topPadding: stacked ? words.height : 0
    property real leftPadding: stacked ? Theme.unit : width * 0.36
    property real rightPadding: Theme.unit

    signal moved(real value)

    function moveTo(wanted: real): void {
        const stop = root.from + Math.round((wanted - root.from) / root.stepSize) * root.stepSize;
        const held = Math.max(root.from, Math.min(root.to, stop));
        if (Math.abs(held - root.value) > root.stepSize / 1000)
            root.moved(held);
    }

    function follow(x: real): void {
        const share = (track.x + x - bar.x - handle.width / 2) / (bar.width - handle.width);
        root.moveTo(root.from + share * (root.to - root.from));
    }

    implicitHeight: topPadding + Theme.target
    activeFocusOnTab: true

    Keys.onLeftPressed: moveTo(value - stepSize)
    Keys.onRightPressed: moveTo(value + stepSize)

    Accessible.role: Accessible.Slider
    Accessible.name: label
    Accessible.focusable: true
    Accessible.onDecreaseAction: moveTo(value - stepSize)
    Accessible.onIncreaseAction: moveTo(value + stepSize)

    Label {
        id: words

        x: Theme.unit
        y: root.stacked ? 0 : (root.height - height) / 2
        width: (root.stacked ? root.width : root.leftPadding - Theme.unit) - x
        text: root.label

        Accessible.ignored: true
    }

    Bar {
        id: bar

        x: root.leftPadding
        width: root.width - x - root.rightPadding
        anchors.verticalCenter: track.verticalCenter
        ink: Theme.accent
        share: root.position
        duration: 0
    }

    Box {
        id: handle

        x: bar.x + root.position * (bar.width - width)
        anchors.verticalCenter: track.verticalCenter
        width: Theme.iconSize
        height: width
        radius: width / 2
        color: Theme.text
    }

    FocusRing {
        anchors.margins: 0
        focused: root.activeFocus
    }

    // A finger that goes up or down scrolls the page, and so must not have moved the handle by then.
    MouseArea {
        id: track

        property real pressedAt

        x: bar.x - Theme.unit
        y: root.topPadding
        width: bar.width + 2 * Theme.unit
        height: root.height - y
        onPressed: mouse => pressedAt = mouse.x
        onPositionChanged: mouse => {
            preventStealing = preventStealing || Math.abs(mouse.x - pressedAt) > Theme.unit;
            if (preventStealing)
                root.follow(mouse.x);
        }
        onReleased: mouse => root.follow(mouse.x)
        onPressedChanged: preventStealing = false
    }
}
