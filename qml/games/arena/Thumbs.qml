import QtQuick
import Conquer
import "../.."
import "../../controls"

// Touch controls: a joystick that appears wherever a finger drags, and a boost button. Each keeps
// to its own finger. A finger becomes the joystick only by moving, so a resting palm never does.
MultiPointTouchArea {
    id: root

    required property ArenaSeat seat
    // Whether to draw them while no finger is down.
    property bool shown: true
    readonly property real leash: 5.5 * Theme.unit
    readonly property real deadZone: Theme.unit
    readonly property point rest: Qt.point(Theme.margin + ring.radius, button.centre.y - Theme.unit)
    readonly property bool boosting: boostFinger !== -1
    readonly property point stick: Math.hypot(tilt.x, tilt.y) > deadZone ? tilt : Qt.point(0, 0)
    property int stickFinger: -1
    property int boostFinger: -1
    // Fingers that must lift before they count again.
    property var spent: []
    property point base
    property point tilt

    signal touched

    function letGo(): void {
        root.spent = [root.stickFinger, root.boostFinger];
        root.stickFinger = -1;
        root.boostFinger = -1;
        root.tilt = Qt.point(0, 0);
    }

    function isOnButton(x: real, y: real): bool {
        return Math.hypot(x - button.centre.x, y - button.centre.y) < button.radius + Theme.gap;
    }

    function press(touch: TouchPoint): void {
        root.touched();
        root.spent = Array.from(root.spent).filter(finger => finger !== touch.pointId);
        if (root.boostFinger === -1 && root.isOnButton(touch.x, touch.y))
            root.boostFinger = touch.pointId;
    }

    function move(touch: TouchPoint): void {
        const isFree = root.stickFinger === -1 && !root.isOnButton(touch.startX, touch.startY) && !Array.from(root.spent).includes(touch.pointId);
        if (isFree && Math.hypot(touch.x - touch.startX, touch.y - touch.startY) > root.deadZone) {
            root.stickFinger = touch.pointId;
            root.base = Qt.point(touch.startX, touch.startY);
        }
        if (touch.pointId !== root.stickFinger)
            return;
        // The base is dragged along, so that turning back never takes a long way.
        const part = Math.min(1, root.leash / Math.hypot(touch.x - root.base.x, touch.y - root.base.y));
        root.tilt = Qt.point(part * (touch.x - root.base.x), part * (touch.y - root.base.y));
        root.base = Qt.point(touch.x - root.tilt.x, touch.y - root.tilt.y);
    }

    function release(touch: TouchPoint): void {
        if (touch.pointId === root.boostFinger)
            root.boostFinger = -1;
        if (touch.pointId === root.stickFinger) {
            root.stickFinger = -1;
            root.tilt = Qt.point(0, 0);
        }
    }

    mouseEnabled: false
    onPressed: touches => Array.from(touches).forEach(touch => press(touch))
    onUpdated: touches => Array.from(touches).forEach(touch => move(touch))
    onReleased: touches => Array.from(touches).forEach(touch => release(touch))
    onCanceled: letGo()

    Disc {
        id: ring

        centre: root.stickFinger === -1 ? root.rest : root.base
        diameter: 2 * root.leash + Theme.gap
        visible: root.shown
        color: Theme.none
        border.color: Qt.alpha(Theme.text, root.stickFinger === -1 ? 0.14 : 0.3)
        border.width: Theme.stroke

        Accessible.role: Accessible.Dial
        Accessible.name: qsTr("Steering stick")

        Disc {
            centre: Qt.point(ring.radius + root.tilt.x, ring.radius + root.tilt.y)
            diameter: Theme.target
            color: Qt.alpha(Theme.text, root.stickFinger === -1 ? 0.14 : 0.45)
        }
    }

    Disc {
        id: button

        readonly property bool isReady: root.seat?.money > 0
        readonly property color ink: isReady ? Theme.accentText : Theme.quietText

        centre: Qt.point(root.width - Theme.margin - 5 * Theme.unit, root.height - Theme.margin - 5.5 * Theme.unit)
        diameter: (root.boosting ? 9 : 10) * Theme.unit
        visible: root.shown
        color: !isReady ? Theme.panel : root.boosting ? Qt.tint(Theme.accent, Theme.hover) : Theme.accent
        border.color: isReady ? Qt.tint(Theme.accent, Theme.shade) : Qt.alpha(ink, 0.3)
        border.width: isReady ? Theme.stroke : Theme.hairline

        Accessible.role: Accessible.Button
        Accessible.name: label.text

        Lettering {
            id: label

            width: parent.width - Theme.gap
            anchors.centerIn: parent
            color: button.ink
            size: Theme.bodySize
            weight: Font.Bold
            text: qsTr("Boost")
        }
    }
}
