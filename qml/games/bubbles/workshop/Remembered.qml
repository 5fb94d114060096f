import QtQuick
import Conquer

// A hosted room and a quick match open from Home, with the text of the level that was chosen last
// time. This keeps that text in step with the shelf.
Item {
    id: root

    required property ShelfModel shelf

    function freshen(formerName: string, name: string): void {
        for (const kind of ["bot", "host", "quick"]) {
            const key = `setup/bubbles-${kind}`;
            const choices = App.preferences.recall(key, {});
            const level = String(choices.settings?.level ?? "");
            if (level.includes("\n") && root.shelf.nameIn(level) === formerName) {
                App.preferences.remember(key, Object.assign({}, choices, {
                    settings: Object.assign({}, choices.settings, {
                        level: root.shelf.valueOf(name)
                    })
                }));
            }
        }
    }

    Connections {
        target: root.shelf

        function onSaved(name: string): void {
            root.freshen(name, name);
        }

        function onRenamed(from: string, to: string): void {
            root.freshen(from, to);
        }
    }
}
