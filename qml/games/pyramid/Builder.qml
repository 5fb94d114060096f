import QtQuick
import Conquer
import "../.."
import "../../controls"

// Edits the deck that the variant names, or without one the draft or a new deck. Every change goes
// into the draft at once, so leaving loses nothing. A starter deck opens as a copy without a name.
AppScreen {
    id: root

    // The text as it is saved, or as it was opened.
    property string original
    // The stamp of the saved deck that this was made from.
    property string base
    property bool isOpen: false
    property string proposal: qsTr("My deck")
    property string tab: "cards"
    readonly property bool isEdited: isOpen && deck.text !== original
    readonly property bool split: width > 80 * Theme.unit && wide
    readonly property real span: Math.min(width, 3 * Theme.columnWidth)
    readonly property real start: Math.round((width - span) / 2)
    readonly property real panel: split ? Math.round(Math.min(0.4 * span, 0.9 * Theme.columnWidth)) : span

    function open(): void {
        const item = shelf.get(shelf.indexOf(root.variant));
        deck.text = shelf.draft;
        const resumes = shelf.draft !== "" && (root.variant === "" || root.variant === deck.name);
        if (resumes) {
            root.original = shelf.valueOf(deck.name);
            root.base = shelf.draftBase;
        } else {
            deck.text = item.body ?? "";
            deck.champion = deck.champion || PyramidCards.champions[0].name;
            deck.name = item.builtIn === false ? item.name : "";
            root.original = deck.text;
            root.base = shelf.stampOf(deck.name);
        }
        if (item.builtIn)
            root.proposal = qsTr("%1 copy").arg(item.title);
        root.isOpen = true;
    }

    function save(): void {
        if (deck.faults.length > 0)
            notices.complain([...Array.from(deck.faults), qsTr("Your changes are kept until you can save them.")]);
        else if (shelf.has(deck.name))
            shelf.saveOver(deck.name, deck.text, root.base);
        else
            naming.ask(deck.name || root.proposal);
    }

    Component.onCompleted: {
        if (shelf.loaded && !isOpen)
            open();
    }

    ShelfModel {
        id: shelf

        archive: root.navigator.archive
        gameId: "pyramid"
        onLoadedChanged: {
            if (loaded && !root.isOpen)
                root.open();
        }
        onSaved: name => {
            root.base = stampOf(name);
            deck.name = name;
            root.original = valueOf(name);
            keepDraft(root.isEdited ? deck.text : "", root.base);
            App.play("clear");
            notices.say(Words.fill(qsTr("Saved as %1"), [name]));
        }
    }

    PyramidDeck {
        id: deck

        onChanged: {
            if (root.isOpen)
                shelf.keepDraft(text === root.original ? "" : text, root.base);
        }
    }

    // There is too much to read here for the scenery to show.
    Panel {
        anchors.fill: parent
        anchors.margins: -Theme.bleed
        radius: 0
    }

    IconButton {
        id: back

        x: root.start + Theme.margin - Theme.unit
        y: Theme.compact ? Theme.tight : Theme.margin
        glyph: Icons.back
        text: qsTr("Back")
        onClicked: root.goBack()
    }

    Heading {
        anchors.left: back.right
        anchors.right: filter.left
        anchors.verticalCenter: back.verticalCenter
        height: back.height
        verticalAlignment: Text.AlignVCenter
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.boardCaptionSize
        text: deck.name || root.proposal
    }

    IconButton {
        id: filter

        x: saveButton.x - width - Theme.tight
        y: back.y
        fill: browse.filtering ? Theme.text : Theme.none
        ink: browse.filtering ? Theme.surface : Theme.text
        glyph: Icons.search
        text: qsTr("Filter")
        onClicked: {
            browse.filtering = !browse.filtering;
            root.tab = "cards";
        }
    }

    Button {
        id: saveButton

        readonly property bool isSaved: deck.name !== "" && !root.isEdited

        x: root.start + root.span - width - Theme.margin
        y: back.y
        width: Math.min(implicitWidth, 0.34 * root.width)
        slim: true
        focus: true
        main: !isSaved
        text: isSaved ? qsTr("Saved") : qsTr("Save")
        onClicked: root.save()
    }

    Choice {
        id: tabs

        x: root.start + Theme.margin
        y: back.y + back.height + Theme.unit
        width: root.span - 2 * Theme.margin
        visible: !root.split
        captioned: false
        label: qsTr("Show")
        values: ["cards", "deck"]
        names: [qsTr("All cards"), qsTr("The deck")]
        value: root.tab
        onChosen: value => root.tab = value
    }

    Browse {
        id: browse

        x: root.start
        y: tabs.y + (root.split ? 0 : tabs.height + Theme.tight)
        width: root.split ? root.span - root.panel + Theme.gap : root.span
        height: (root.split ? root.height : verdict.y - Theme.tight) - y
        visible: root.isOpen && (root.split || root.tab === "cards")
        deck: deck
    }

    Contents {
        x: root.start + root.span - root.panel
        y: browse.y
        width: root.panel
        height: verdict.y - Theme.tight - y
        visible: root.isOpen && (root.split || root.tab === "deck")
        deck: deck
    }

    Card {
        id: verdict

        x: root.start + root.span - root.panel + Theme.margin
        y: root.height - height - Theme.gap
        width: root.panel - 2 * Theme.margin
        height: Math.max(Theme.buttonHeight, words.height + 2 * Theme.unit)
        radius: Theme.radius
        border.color: deck.faults.length > 0 ? Theme.gold : Theme.good
        border.width: Theme.hairline

        Heading {
            id: size

            x: Theme.gap + Theme.tight
            anchors.verticalCenter: parent.verticalCenter
            font.pixelSize: Theme.smallFigureSize
            text: deck.size

            Accessible.name: qsTr("%n cards", "", deck.size)
        }

        Caption {
            id: words

            x: size.x + size.width + Theme.gap
            width: curve.x - x - Theme.unit
            anchors.verticalCenter: parent.verticalCenter
            color: verdict.border.color
            maximumLineCount: Theme.enlarged ? 4 : undefined
            text: Array.from(deck.faults).join("\n") || qsTr("This deck can be played.")

            Accessible.role: Accessible.AlertMessage
        }

        Curve {
            id: curve

            x: verdict.width - width - Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.cramped ? 0 : Theme.buttonHeight
            visible: width > 0
            height: Theme.avatarSize - Theme.unit
            labelled: false
            deck: deck
        }
    }

    Loupe {
        anchors.fill: parent
        subject: browse.enlarged ? {
            face: browse.enlarged.face
        } : null
        source: browse.enlarged?.picture.mapToItem(root, 0, 0, browse.enlarged.picture.width, browse.enlarged.picture.height) ?? Qt.rect(0, 0, 0, 0)
    }

    NamePrompt {
        id: naming

        shelf: shelf
        onChosen: (name, replace) => shelf.save(name, deck.text, replace)
    }

    Overwrite {
        shelf: shelf
        onAccepted: shelf.saveOver(name, deck.text, shelf.stampOf(name))
        onOtherChosen: naming.ask(name)
    }

    // Above the verdict, so that it hides no fault.
    ShelfNotices {
        id: notices

        width: root.width
        height: verdict.y + Theme.gap
        shelf: shelf
    }
}
