pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import ".."

// The round that is about to be played: its game, whom the player meets, and their head start.
Card {
    id: root

    required property GameModel game
    required property real artSize
    // The words go under the picture.
    required property bool upright
    readonly property PartyModel party: game.party
    readonly property GameEntry entry: Catalog.find(party.gameId)
    readonly property ContestantModel me: party.standings.me
    readonly property var rivals: Array.from(party.standings.contestants).filter(one => root.me !== null && one !== root.me && one.table >= 0 && one.table === root.me.table)
    readonly property int alignment: upright ? Text.AlignHCenter : Text.AlignLeft

    function company(): string {
        if (!root.me)
            return root.game.lobby.spectator ? "" : qsTr("You play from the next round.");
        if (root.me.table < 0)
            return qsTr("You play from the next round.");
        if (root.rivals.length >= Words.crowd)
            return qsTr("Everyone at one table");
        return root.rivals.length > 0 ? qsTr("You play %1").arg(Words.some(root.rivals.map(one => one.name))) : qsTr("You play a bot");
    }

    implicitHeight: (upright ? art.height + Theme.gap + words.height : Math.max(art.height, words.height)) + 2 * Theme.gap
    radius: Theme.radius

    Part {
        id: art

        x: root.upright ? Math.round((root.width - width) / 2) : Theme.gap
        y: root.upright ? Theme.gap : Math.round((root.height - height) / 2)
        width: root.artSize
        height: width
        file: root.artSize > 0 ? root.entry.part("Art") : ""
    }

    Column {
        id: words

        x: root.upright ? Theme.gap : art.x + art.width + Theme.gap
        y: root.upright ? art.y + art.height + Theme.gap : Math.round((root.height - height) / 2)
        width: root.width - x - Theme.gap
        spacing: Theme.tight

        Title {
            width: parent.width
            horizontalAlignment: root.alignment
            font.pixelSize: root.upright ? Theme.titleSize : Theme.headingSize
            text: root.entry.title
        }

        Caption {
            width: parent.width
            horizontalAlignment: root.alignment
            visible: !(Theme.enlarged && Theme.compact)
            text: root.entry.aim
        }

        Label {
            width: parent.width
            visible: text !== ""
            horizontalAlignment: root.alignment
            font.weight: Font.Bold
            text: root.company()
        }

        Label {
            width: parent.width
            visible: text !== ""
            horizontalAlignment: root.alignment
            color: Theme.ice
            font.pixelSize: root.upright ? Theme.bodySize : Theme.captionSize
            font.weight: Font.Bold
            text: root.me?.headStart ? qsTr("Your head start: %1").arg(root.me.headStart) : ""
        }
    }
}
