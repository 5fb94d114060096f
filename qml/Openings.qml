import QtQuick
import Conquer
import "controls"

// Follows an invite or a replay that the player has opened in another app. If that means leaving a
// room, it asks first.
Item {
    id: root

    required property DeviceModel device
    required property Navigator navigator
    property string invite
    property url file
    // Loaded only when it is needed, so that the app starts without it.
    property Item question

    signal asked

    function offer(invite: string, file: url): void {
        root.invite = invite;
        root.file = file;
        if (root.navigator.game.phase === GameModel.Idle || root.navigator.game.phase === GameModel.Failed) {
            root.follow();
        } else if (invite === "" || invite !== root.navigator.game.invite) {
            root.navigator.game.setPaused(true);
            root.question = root.question ?? Qt.createComponent(Qt.resolvedUrl("OpeningQuestion.qml")).createObject(root.navigator, {
                openings: root
            }) as Item;
            root.asked();
        }
    }

    function follow(): void {
        root.navigator.home();
        root.navigator.game.leave();
        if (root.invite !== "") {
            root.navigator.game.join(root.invite, App.preferences.name);
            root.navigator.open("Room");
        } else {
            root.navigator.archive.file = root.file;
            root.navigator.open("Replay");
        }
    }

    Connections {
        target: root.device

        function onInvited(invite: string): void {
            root.offer(invite, "");
        }

        function onFileOpened(file: url): void {
            root.offer("", file);
        }
    }
}
