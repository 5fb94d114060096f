pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// How friends get into the room. It stays at the top of its page while the rest scrolls under it,
// unless it would leave too little of that to see.
Column {
    id: root

    required property GameModel game
    required property bool showsCode
    required property bool spellsOut
    required property bool roomy
    // It has a column to itself.
    required property bool upright
    // How far its page has scrolled past it, and how much of the page is in view.
    required property real scrolled
    required property real pageHeight
    // A phone cannot reach an address that is only this device's own.
    readonly property var links: Array.from(game.links).filter(link => game.server !== "" || !link.address.startsWith("127."))
    property int turns: 0
    readonly property int place: turns % Math.max(1, links.length)
    // What a camera is shown.
    readonly property string code: links[place]?.link ?? game.invite
    readonly property real pinnedHeight: visible && showsCode && card.height < (upright ? 1 : roomy ? 0.7 : 0.55) * pageHeight ? card.height : 0
    readonly property bool isLonely: game.ownsRoom && game.lobby.guests === 0 && links.length > 0
    property bool advises: false

    // Its notes would lie on the scenery.
    component Ground: Panel {
        anchors.fill: parent
        anchors.margins: root.roomy ? -Theme.unit : -Theme.tight
        z: -1
        radius: Theme.gap
    }

    spacing: Theme.gap
    onIsLonelyChanged: advises = false

    Item {
        z: 1
        width: root.width
        height: card.height

        Slot {
            id: card

            y: root.pinnedHeight > 0 ? Math.max(0, root.scrolled) : 0
            width: root.width
            height: item?.implicitHeight ?? 0
            component: root.links.length > 0 ? linkCard : invite
        }
    }

    Caption {
        x: Theme.unit
        width: root.width - 2 * x
        visible: root.advises
        color: Theme.gold
        text: qsTr("Nobody yet? Phones must be on the same Wi-Fi as this device, and its firewall must allow TCP port %1. Guest and hotel networks often keep devices apart, but a phone's hotspot does not.").arg(root.links[root.place]?.port ?? 0) + (root.links.length > 1 ? " " + qsTr("The code for another network may work too.") : "")

        Accessible.role: Accessible.AlertMessage

        Ground {}
    }

    Caption {
        x: Theme.unit
        width: root.width - 2 * x
        visible: root.game.ownsRoom && root.game.links.length === 0
        text: qsTr("For phones to join with nothing to install, start Conquer once with ./play --web")

        Ground {}
    }

    Timer {
        interval: Theme.patience
        running: root.isLonely
        onTriggered: root.advises = true
    }

    Component {
        id: linkCard

        LinkCard {
            link: root.links[root.place] ?? {
                link: "",
                address: ""
            }
            place: root.place
            count: root.links.length
            showsCode: root.showsCode
            roomy: root.roomy
            upright: root.upright
            onNextWanted: root.turns = root.place + 1
        }
    }

    Component {
        id: invite

        Invite {
            game: root.game
            showsCode: root.showsCode
            spellsOut: root.spellsOut
            upright: root.upright
        }
    }
}
