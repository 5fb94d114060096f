pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."
import "../../.."
import "../../../controls"

// The level designer's editing area. It shows the draft's field down to `depth`, and takes the
// input that paints bubbles and moves obstacles.
Box {
    id: root

    required property BubblesDraft draft
    required property real cell
    required property real depth
    // Input goes to the obstacles, and not to the grid.
    required property bool arranges
    // Unlike `enabled`, this lets it keep the focus.
    property bool editable: true
    readonly property Item field: inside
    readonly property int rim: Math.ceil(0.1 * cell)
    // Read once, because each reading of the draft's lists makes a copy.
    readonly property var cells: Array.from(draft.cells)
    readonly property var loose: Array.from(draft.loose)
    readonly property var dials: draft.dials
    readonly property real nudge: 0.2
    property int cursor: 0
    // From the pointer to the middle of the obstacle that it holds.
    property point grip
    property bool isCarrying: false

    signal obstacleTouched

    function placeOf(mouse: MouseEvent): point {
        return Qt.point((mouse.x - root.rim) / root.cell, (mouse.y - root.rim) / root.cell);
    }

    function press(place: point, erases: bool): void {
        const mayGrab = root.arranges || place.y > root.draft.gridDepth;
        const obstacle = mayGrab ? root.draft.obstacleAt(place, Math.max(0.8, Theme.target / 2 / root.cell)) : -1;
        if (obstacle < 0) {
            if (!root.arranges)
                root.draft.press(place, erases);
            return;
        }
        root.draft.chosen = obstacle;
        if (erases) {
            root.draft.removeObstacle();
        } else {
            root.grip = Qt.point(root.dials.x - place.x, root.dials.y - place.y);
            root.isCarrying = true;
            root.draft.begin();
        }
    }

    function release(): void {
        root.draft.finish();
        if (root.isCarrying)
            root.obstacleTouched();
        root.isCarrying = false;
    }

    function takeKey(event: KeyEvent): bool {
        const way = Arrows.directionOf(event.key);
        const erases = event.key === Qt.Key_Delete || event.key === Qt.Key_Backspace;
        const acts = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (!root.arranges && (way.x || way.y)) {
            root.cursor = root.draft.stepFrom(root.cursor, way.x, way.y);
        } else if (way.x || way.y) {
            root.draft.moveObstacle(Qt.point(root.dials.x + root.nudge * way.x, root.dials.y + root.nudge * way.y));
        } else if (!root.arranges && (acts || erases)) {
            root.draft.press(root.draft.centreOf(root.cursor), erases);
            root.draft.finish();
        } else if (erases) {
            root.draft.removeObstacle();
        } else if (acts) {
            root.draft.chosen = (root.draft.chosen + 1) % Math.max(1, root.draft.arcs.length);
        } else {
            return false;
        }
        return true;
    }

    width: draft.size.width * cell + 2 * rim
    height: Math.round(depth * cell) + 2 * rim
    radius: Math.round(0.55 * cell)
    color: Theme.well
    border.color: activeFocus && App.usesKeys ? Theme.focusRing : Theme.line
    border.width: Theme.hairline
    activeFocusOnTab: true
    onCellsChanged: cursor = draft.stepFrom(cursor, 0, 0)

    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("The level")
    Accessible.description: arranges ? qsTr("Space picks an obstacle, the arrow keys move it, and Delete removes it.") : Words.fill(qsTr("Row %1, place %2: %3. Space paints, and Delete erases."), [Math.floor(cursor / draft.limits.maxColumns) + 1, cursor % draft.limits.maxColumns + 1, kinds.names[cells[cursor]] ?? ""])
    Keys.onPressed: event => event.accepted = editable && takeKey(event)

    BubbleNames {
        id: kinds
    }

    FrameAnimation {
        running: root.arranges && root.draft.hasMotion && root.enabled && Theme.lively
        onTriggered: root.draft.preview(elapsedTime)
        onRunningChanged: {
            reset();
            root.draft.preview(0);
        }
    }

    Item {
        id: inside

        x: root.rim
        y: root.rim
        width: root.width - 2 * root.rim
        height: root.height - 2 * root.rim
        clip: true

        Repeater {
            model: root.cells.length

            DraftCell {
                required property int index
                readonly property point centre: root.draft.centreOf(index)

                x: Math.round((centre.x - 0.5) * cell)
                y: Math.round((centre.y - 0.5) * cell)
                kind: root.cells[index]
                loose: root.loose.includes(index)
                cell: root.cell
            }
        }

        // A bubble that hangs from nothing wears an arrow down.
        Pool {
            wanted: root.loose.length

            Disc {
                required property int index
                readonly property point place: root.draft.centreOf(root.loose[index] ?? 0)

                centre: Qt.point((place.x + 0.22) * root.cell, (place.y + 0.22) * root.cell)
                diameter: 0.5 * root.cell
                color: Theme.bad

                Icon {
                    anchors.centerIn: parent
                    size: 0.36 * root.cell
                    rotation: 180
                    weight: 4
                    path: Icons.up
                    color: Theme.well
                }
            }
        }

        // Where the cannon will stand.
        Disc {
            centre: Qt.point(root.draft.cannon.x * root.cell, root.draft.cannon.y * root.cell)
            diameter: 1.8 * root.cell
            color: Theme.surface
            border.color: Theme.line
            border.width: Theme.stroke
        }

        // The ground that the chosen obstacle's middle may cover.
        Box {
            x: root.dials.x * root.cell - width / 2
            y: root.dials.y * root.cell - height / 2
            width: (2 * Math.abs(root.dials.sweep) + 1) * root.cell
            height: (2 * root.dials.scatter + 1) * root.cell
            visible: root.arranges && root.draft.chosen >= 0
            radius: root.cell / 2
            color: Theme.faintLine
            border.color: Theme.gold
            border.width: Theme.hairline
        }

        Arcs {
            anchors.fill: parent
            arcs: Array.from(root.draft.arcs)
            cell: root.cell
            chosen: root.arranges ? root.draft.chosen : -1
        }

        Disc {
            readonly property point place: root.draft.centreOf(root.cursor)

            centre: Qt.point(place.x * root.cell, place.y * root.cell)
            diameter: 1.1 * root.cell
            visible: root.activeFocus && App.usesKeys && !root.arranges
            color: Theme.none
            border.color: Theme.focusRing
            border.width: Theme.stroke
        }
    }

    MouseArea {
        anchors.fill: parent
        enabled: root.editable
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        pressAndHoldInterval: Theme.longPress
        onPressed: mouse => {
            root.forceActiveFocus();
            root.press(root.placeOf(mouse), mouse.button === Qt.RightButton);
        }
        onPositionChanged: mouse => {
            const place = root.placeOf(mouse);
            if (root.isCarrying)
                root.draft.moveObstacle(Qt.point(place.x + root.grip.x, place.y + root.grip.y));
            else
                root.draft.drag(place);
        }
        onPressAndHold: root.draft.hold()
        onReleased: root.release()
        onCanceled: root.release()
    }
}
