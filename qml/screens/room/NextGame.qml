import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// Names the game that the room will play, and folds its settings out and in.
Pressable {
    id: root

    required property GameModel game
    required property bool unfolded
    readonly property PartyModel party: game.party
    readonly property bool isParty: party.stage !== PartyModel.None
    readonly property bool isNarrow: width < 0.85 * Theme.columnWidth

    function summary(): string {
        if (!root.isParty)
            return Catalog.titleOf(root.game.lobby.gameId);
        const games = new Set(Array.from(root.party.schedule));
        return Array.of(qsTr("%n round(s)", "", root.party.rounds), root.isNarrow ? "" : games.size === Catalog.games.length ? qsTr("all games") : games.size === 1 ? Catalog.titleOf(root.party.gameId) : qsTr("%1 games").arg(games.size), qsTr("%1 min").arg(root.party.minutes)).filter(Boolean).join(" · ");
    }

    implicitHeight: Theme.buttonHeight
    horizontalPadding: isNarrow ? 2 * Theme.unit : Theme.inset
    fill: Theme.surface
    outline: Theme.line
    text: unfolded ? qsTr("Done") : game.lobby.leads ? qsTr("Change the game") : qsTr("About the game")

    Accessible.description: name.text

    face: Item {
        Icon {
            id: glyph

            anchors.verticalCenter: parent.verticalCenter
            path: Catalog.find(root.game.lobby.gameId).glyph
            color: Theme.gold
        }

        Label {
            id: name

            x: glyph.width + Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            width: action.x - x - Theme.unit
            font.weight: Font.ExtraBold
            wrapMode: Text.NoWrap
            text: root.summary()

            Accessible.ignored: true
        }

        Caption {
            id: action

            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            text: (root.isParty || root.isNarrow) && !root.unfolded ? root.game.lobby.leads ? qsTr("Change") : qsTr("More") : root.text

            Accessible.ignored: true
        }
    }
}
