import QtQuick
import Conquer
import ".."

// What a ShelfModel has refused, imported and exported. Good news passes at the foot of this item.
Item {
    id: root

    required property ShelfModel shelf
    readonly property bool open: report.open

    function say(sentence: string): void {
        news.say(sentence, Theme.text);
    }

    function complain(sentences: var): void {
        App.play("refused");
        report.tell(qsTr("That didn't work"), sentences, Theme.bad);
    }

    Connections {
        target: root.shelf

        function onRefused(sentences: var): void {
            root.complain(sentences);
        }

        function onImported(names: var, remarks: var): void {
            const sentence = names.length === 1 ? Words.fill(qsTr("Imported “%1”"), [names[0]]) : qsTr("%1 imported").arg(names.length);
            if (remarks.length > 0)
                report.tell(qsTr("Imported"), [sentence, ...Array.from(remarks)], Theme.gold);
            else
                root.say(sentence);
        }

        function onRescued(name: string): void {
            root.say(Words.fill(qsTr("A draft from another window was saved as “%1”."), [name]));
        }

        function onExported(fileName: string): void {
            root.say(Words.fill(qsTr("Saved as %1"), [fileName]));
        }

        function onLoadedChanged(): void {
            if (root.shelf.problem !== "")
                news.say(root.shelf.problem, Theme.bad);
        }
    }

    Notice {
        id: news

        interval: 2 * Theme.notice
    }

    Snackbar {
        x: Math.round((root.width - width) / 2)
        y: root.height - height - Theme.margin
        width: Math.min(root.width - 2 * Theme.margin, Theme.columnWidth)
        passive: true
        sentence: news.text
        ink: news.ink
    }

    Report {
        id: report
    }
}
