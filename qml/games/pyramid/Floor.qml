import QtQuick
import "../.."

// The layout of a Table: it computes where everything goes, and draws nothing. Upright it is a
// stack of rows. Wide, the pyramids move to the left of the lanes, and the log and End turn to
// their right.
QtObject {
    id: root

    required property real width
    required property real height
    // The top corners are taken by the frame's buttons.
    property bool framed: true
    // There are reactions to leave room for.
    property bool chatty: false
    // There is a player to leave room for End turn, the grinder and so on.
    property bool manned: true
    property int lanes: 6

    readonly property bool wide: width > 1.2 * height
    readonly property real space: Math.round(height < 78 * Theme.unit || width < 44 * Theme.unit ? Theme.tight : Theme.gap)
    readonly property real side: width < 46 * Theme.unit || Theme.compact ? Theme.unit : wide ? Theme.margin : Theme.gap
    readonly property real bar: framed ? Theme.target + Theme.tight : 0
    readonly property real plate: Math.round(Math.max(Theme.target, Math.min((wide ? 0.125 : 0.072) * height, 9 * Theme.unit))) + Math.round(Theme.captionGain / 2)
    readonly property real button: height < 78 * Theme.unit ? Theme.target : Theme.buttonHeight
    readonly property real seam: Math.round(wide ? 2 * space : 1.5 * space)
    readonly property real laneGap: Math.round(Math.max(Theme.tight, 0.014 * middle.width))
    readonly property real laneWidth: Math.max(1, Math.floor((farLanes.width + laneGap) / lanes - laneGap))

    // The part of the window that is used, and its three columns when it is wide.
    readonly property real span: Math.min(width - 2 * side, wide ? 2.15 * height : 0.72 * height + 6 * Theme.unit)
    readonly property real left: Math.round((width - span) / 2)
    readonly property real leftWidth: Math.round(0.27 * span)
    readonly property real rightWidth: Math.round(Math.max(0.16 * span, 3 * Theme.target))
    readonly property real rightX: left + span - rightWidth
    readonly property rect middle: wide ? Qt.rect(left + leftWidth + 2 * space, 0, span - leftWidth - rightWidth - 4 * space, height) : Qt.rect(left, 0, span, height)
    // In a narrow middle the abilities do not fit beside the player.
    readonly property bool abilitiesAside: wide && middle.width < 48 * Theme.unit
    readonly property real abilityWidth: Math.floor(abilitiesAside ? rightWidth : (wide ? 0.235 : 0.29) * middle.width)

    // Upright, the lanes and the near pyramid share what the other rows leave.
    readonly property real top: wide ? side : bar + (chatty ? Theme.target + space : 0)
    property real logHeight: Math.ceil(1.3 * Theme.captionSize) * (height < 78 * Theme.unit || Theme.cramped ? 2 : 3)
    readonly property real bottom: height - side - (manned && !wide ? button + space : 0)
    readonly property real free: bottom - top - 2 * plate - seam - (wide ? 2 * space : logHeight + 4 * space)
    readonly property real laneHeight: Math.max(1, Math.floor(Math.min(1.72 * laneWidthAtMost, (wide ? 0.5 : 0.27) * free)))
    readonly property real laneWidthAtMost: middle.width / lanes - laneGap
    readonly property real heapHeight: Math.min(free - 2 * laneHeight, 0.56 * span)
    readonly property real slack: Math.floor(free - 2 * laneHeight - (wide ? 0 : heapHeight))
    readonly property real farHeight: plate + (wide ? 0 : Math.min(slack, 0.6 * plate))
    readonly property real rest: wide ? slack : slack - farHeight + plate
    readonly property real tile: Math.round(wide ? leftWidth / 2 - space / 2 : Math.max(Theme.target + Theme.tight, 0.145 * span))
    readonly property real tileHeight: Math.round(wide ? 1.1 * plate : Math.max(Theme.target, Math.min(1.4 * tile, heapHeight)))

    property rect farPlate: Qt.rect(middle.x, Math.round(top + rest / 2 + farHeight - plate), Math.round((wide ? 0.62 : 0.68) * middle.width + (abilitiesAside ? 0.38 * middle.width : 0)), plate)
    property rect farLanes: Qt.rect(middle.x, farPlate.y + plate + space, middle.width, laneHeight)
    property rect nearLanes: Qt.rect(farLanes.x, farLanes.y + farLanes.height + seam, farLanes.width, farLanes.height)
    property rect nearPlate: Qt.rect(middle.x, wide ? nearLanes.y + laneHeight + space : bottom - plate, wide && manned && !abilitiesAside ? middle.width - 2 * (abilityWidth + space) : wide ? farPlate.width : middle.width, plate)
    property rect farHeap: wide ? Qt.rect(left + Theme.target, farPlate.y, leftWidth - 2 * Theme.target, Math.round(0.24 * (nearPlate.y + plate - farPlate.y))) : Qt.rect(left + farPlate.width + space, farPlate.y + plate - farHeight, span - farPlate.width - space, farHeight)
    property rect nearHeap: wide ? Qt.rect(left, grinder.y + tileHeight + 2 * space, leftWidth, nearPlate.y + plate - grinder.y - tileHeight - 2 * space) : Qt.rect(left + tile + Theme.tight, nearPlate.y - space - heapHeight, span - 2 * (tile + Theme.tight), heapHeight)
    readonly property rect grinder: wide ? Qt.rect(left + leftWidth - tile, Math.round(Math.max(farHeap.y + farHeap.height + space, nearLanes.y - seam - tileHeight)), tile, tileHeight) : Qt.rect(left + span - tile, nearPlate.y - space - tileHeight, tile, tileHeight)
    readonly property rect arranger: Qt.rect(left, grinder.y, tile, tileHeight)
    readonly property rect endTurn: wide ? Qt.rect(rightX, nearPlate.y + Math.round((plate - button) / 2), rightWidth, button) : Qt.rect(left + 2 * (abilityWidth + space), height - side - button, span - 2 * (abilityWidth + space), button)
    // The right column ends above its buttons, and the toasts and reactions take the head of it.
    readonly property real columnFoot: !manned ? nearPlate.y + plate : endTurn.y - space - (abilitiesAside ? 2 * (button + space) : 0)
    readonly property real columnTop: Math.max(bar, farPlate.y)
    readonly property real reactionsHeight: !chatty ? 0 : (rightWidth < 6 * Theme.target ? 2 : 1) * Theme.target
    readonly property real chatHeight: !chatty ? 0 : Math.max(reactionsHeight, Math.min(reactionsHeight + Theme.target, columnFoot - columnTop - logHeight))
    readonly property rect aside: wide ? Qt.rect(rightX, columnTop, rightWidth, chatHeight) : Qt.rect(left, Theme.tight, span, 2 * Theme.target)
    // On the smallest screens the reactions fill the column, and the strip under the table is larger.
    readonly property real strip: height - Theme.tight - nearPlate.y - plate
    readonly property bool logBelow: wide && chatty && columnFoot - columnTop - chatHeight < Math.min(logHeight, strip)
    readonly property rect log: logBelow ? Qt.rect(middle.x, nearPlate.y + plate, left + span - middle.x, strip) : wide ? Qt.rect(rightX, columnTop + chatHeight, rightWidth, columnFoot - columnTop - chatHeight) : Qt.rect(left, nearLanes.y + laneHeight + space, span, nearHeap.y - nearLanes.y - laneHeight - 2 * space)

    function lane(index: int, near: bool): rect {
        const row = near ? root.nearLanes : root.farLanes;
        return Qt.rect(Math.round(row.x + index * (row.width - root.laneWidth) / (root.lanes - 1)), row.y, root.laneWidth, row.height);
    }

    function ability(index: int): rect {
        if (root.abilitiesAside)
            return Qt.rect(root.rightX, root.endTurn.y - (2 - index) * (root.button + root.space), root.rightWidth, root.button);
        const first = root.wide ? root.nearPlate.x + root.nearPlate.width + root.space : root.left;
        return Qt.rect(first + index * (root.abilityWidth + root.space), root.endTurn.y, root.abilityWidth, root.button);
    }

    function centre(box: rect): point {
        return Qt.point(box.x + box.width / 2, box.y + box.height / 2);
    }

    function portrait(near: bool): point {
        const box = near ? root.nearPlate : root.farPlate;
        return Qt.point(box.x + box.height / 2, box.y + box.height / 2);
    }

    // Two devices lay the table out differently, so a held card's place is measured on the lanes:
    // 0 to 1 across them, and 0 to 1 down from a row above them to a row below.
    function toShare(place: point): point {
        return Qt.point((place.x - root.farLanes.x) / root.farLanes.width, 0.5 + (place.y - root.nearLanes.y + root.seam / 2) / (3 * root.farLanes.height));
    }

    function fromShare(share: point): point {
        return Qt.point(root.farLanes.x + share.x * root.farLanes.width, root.nearLanes.y - root.seam / 2 + (share.y - 0.5) * 3 * root.farLanes.height);
    }
}
