pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."

// The room's reactions, comings, goings and refusals, each for a moment. They pile up from the
// foot of this item as far as it has room, and take no input.
Item {
    id: root

    required property LobbyModel lobby
    // Stays for as long as it is set.
    property string standing
    property string standingGlyph
    // The height of a row just below, whose middle is free for that line.
    property real freeRow: 0
    // The senders that are not people.
    readonly property int news: -1
    readonly property int refusal: -2
    // More characters than this take longer to read.
    readonly property int shortSentence: 70
    readonly property int most: Math.max(1, Math.min(3, Math.floor((height - (standing && freeRow === 0 ? lasting.height : 0)) / Theme.target)))

    // A sender has one toast at a time.
    function say(sender: int, sentence: string, glyph: string, word: string): void {
        App.announce(sentence);
        root.withdraw(sender);
        toasts.append({
            sender: sender,
            sentence: sentence,
            glyph: glyph,
            character: sender >= 0 ? root.lobby.characterOf(sender) : -1,
            mood: Cast.moodOf(word)
        });
        if (toasts.count > root.most)
            toasts.remove(0, toasts.count - root.most);
    }

    function withdraw(sender: int): void {
        for (let at = toasts.count - 1; at >= 0; --at) {
            if (toasts.get(at).sender === sender)
                toasts.remove(at, 1);
        }
    }

    Connections {
        target: root.lobby

        function onReacted(attendee: int, name: string, tint: int, word: string): void {
            App.play("link-8");
            root.say(attendee, Words.fill(qsTr("%1: %2"), [name, Words.reaction(word)]), "", word);
        }

        function onAnnounced(sentence: string): void {
            root.say(root.news, sentence, "", "");
        }

        function onRefused(sentence: string): void {
            App.play("refused");
            root.say(root.refusal, sentence, Icons.warning, "");
        }
    }

    Column {
        id: pile

        y: root.height - height
        width: root.width
        spacing: Theme.tight

        Repeater {
            model: ListModel {
                id: toasts
            }

            Toast {
                id: toast

                required property int sender
                required character
                required mood

                ink: sender === root.refusal ? Theme.bad : Theme.text
                large: sender >= 0 && !Theme.compact && root.width >= 0.75 * Theme.panelWidth

                NumberAnimation on scale {
                    from: 0.6
                    to: 1
                    duration: Theme.transition
                    easing.type: Easing.OutBack
                }

                Timer {
                    interval: toast.sentence.length > root.shortSentence ? Theme.longNotice : toast.sender === root.refusal ? 2 * Theme.notice : Theme.notice
                    running: true
                    onTriggered: root.withdraw(toast.sender)
                }
            }
        }
    }

    Item {
        x: root.freeRow > 0 ? Theme.target + Theme.tight : 0
        width: root.width - 2 * x

        Toast {
            id: lasting

            y: root.freeRow > 0 ? root.height + Theme.tight + Math.min(root.freeRow - height, Math.round((root.freeRow - height) / 2)) : Math.min(0, (toasts.count > 0 ? pile.y - Theme.tight : root.height) - height)
            visible: root.standing !== ""
            sentence: root.standing
            glyph: root.standingGlyph
            ink: Theme.gold
            // It stays, so it may not cover much of the board.
            tallest: (root.width < Theme.panelWidth ? 1.5 : 1) * Theme.target
        }
    }
}
