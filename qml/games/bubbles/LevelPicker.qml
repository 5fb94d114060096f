pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// A page of every level, built in and the player's own. Only the tiles in sight exist.
FocusScope {
    id: root

    required property ShelfModel shelf
    property alias title: heading.text
    // Goes in the top right corner.
    property alias corner: nook.data
    // The row that the page opens at.
    property int marked: 0
    readonly property int columns: Math.max(Theme.cramped ? 1 : 2, Math.floor(grid.width / (22 * Theme.unit * Theme.growth)))
    readonly property bool hasOwn: shelf.count > shelf.builtInCount
    // The tiles drop in until the player scrolls.
    property bool isFresh: true
    property bool showsOwn: false

    signal picked(string name, string value)
    signal wentBack

    function showRow(row: int, mode: int): void {
        grid.currentIndex = Math.max(0, Math.min(root.shelf.count - 1, row));
        grid.positionViewAtIndex(grid.currentIndex, mode);
    }

    function reveal(): void {
        root.showRow(root.marked, GridView.Center);
    }

    onMarkedChanged: reveal()
    onColumnsChanged: arrival.restart()

    // By then the view has its size.
    Timer {
        id: arrival

        interval: 0
        running: true
        onTriggered: root.showRow(grid.currentIndex > 0 ? grid.currentIndex : root.marked, GridView.Center)
    }

    Timer {
        interval: Theme.beat
        running: true
        onTriggered: root.isFresh = false
    }

    Sprites {
        id: sprites

        cell: Math.ceil(grid.cellWidth / 10)
    }

    Item {
        id: page

        x: Math.round((root.width - width) / 2)
        width: Math.min(root.width, 2.6 * Theme.columnWidth)
        height: root.height

        GridView {
            id: grid

            x: Theme.margin - Theme.gap / 2
            y: parts.visible ? parts.y + parts.height + Theme.tight : back.y + back.height + Theme.tight
            width: page.width - 2 * x
            height: page.height - y
            bottomMargin: Theme.margin
            cellWidth: Math.floor(width / root.columns)
            cellHeight: Math.round(0.66 * cellWidth + 2 * (Theme.iconSize + Theme.captionGain) + 2 * Theme.unit)
            cacheBuffer: 0
            clip: true
            focus: true
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: Theme.feedback
            model: root.shelf
            onContentYChanged: root.showsOwn = indexAt(0, contentY + height / 2) >= root.shelf.builtInCount || contentY > originY && contentY + height >= originY + contentHeight

            Keys.onPressed: event => {
                const page = root.columns * Math.max(1, Math.floor(height / cellHeight));
                const jump = ({
                        [Qt.Key_PageUp]: -page,
                        [Qt.Key_PageDown]: page,
                        [Qt.Key_Home]: -count,
                        [Qt.Key_End]: count
                    })[event.key];
                event.accepted = jump !== undefined;
                if (event.accepted)
                    root.showRow(currentIndex + jump, GridView.Contain);
            }

            delegate: FocusScope {
                id: place

                required property int index
                required property string name
                required property string value
                required property bool builtIn

                width: grid.cellWidth
                height: grid.cellHeight

                LevelTile {
                    anchors.fill: parent
                    anchors.margins: Theme.gap / 2
                    focus: true
                    // Tab leaves the page, which may have a thousand of these.
                    activeFocusOnTab: activeFocus || place.GridView.isCurrentItem
                    value: place.value
                    sheet: sprites.sheet
                    number: place.builtIn ? place.index + 1 : 0
                    marked: place.index === root.marked
                    onClicked: root.picked(place.name, place.value)
                    Component.onCompleted: {
                        const row = Math.floor(place.index / root.columns) - Math.floor(grid.contentY / grid.cellHeight);
                        if (root.isFresh && !Theme.still)
                            dropIn(Theme.stagger * (2 * Math.max(0, Math.min(root.height / grid.cellHeight, row)) + place.index % root.columns));
                    }
                }
            }
        }

        ScrollMark {
            x: page.width - Theme.unit
            view: grid
        }

        BackButton {
            id: back

            onClicked: root.wentBack()
        }

        Heading {
            id: heading

            x: back.x + back.width + Theme.tight
            width: nook.x - x
            anchors.verticalCenter: back.verticalCenter
            wrapMode: Text.NoWrap
        }

        Row {
            id: nook

            x: page.width - Theme.margin - width
            y: back.y
        }

        Choice {
            id: parts

            readonly property bool inHeader: page.width > 1.6 * Theme.columnWidth * Theme.growth

            x: inHeader ? Math.round((page.width - width) / 2) : Theme.margin
            y: inHeader ? back.y : back.y + back.height + Theme.tight
            width: inHeader ? Theme.panelWidth * Theme.growth : page.width - 2 * Theme.margin
            visible: root.hasOwn
            captioned: false
            label: qsTr("Levels")
            values: ["builtIn", "own"]
            names: [qsTr("Built in"), qsTr("Yours")]
            value: root.showsOwn ? "own" : "builtIn"
            onChosen: value => {
                root.showRow(value === "own" ? root.shelf.builtInCount : 0, GridView.Beginning);
                root.showsOwn = value === "own";
            }
        }
    }
}
