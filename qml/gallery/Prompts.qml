import QtQuick
import Conquer
import "../controls"

// Opens one of the shared prompts with made-up words, since no route leads to them.
Item {
    id: root

    function show(which: string): void {
        if (which === "name") {
            naming.ask("");
            naming.submit();
        } else if (which === "replace") {
            naming.ask("My first one");
            naming.taken = "My first one";
        } else if (which === "question") {
            question.ask();
        } else if (which === "refusal") {
            notices.complain(Array.of(3, 4, 7, 12, 13, 18, 25, 26).map(line => `Line ${line}: there is no such thing as “Lantrn”. Did you mean “Lantern”?`));
        }
    }

    ShelfModel {
        id: empty
    }

    NamePrompt {
        id: naming

        shelf: empty
    }

    Question {
        id: question

        title: "Delete it?"
        detail: "“My first one” will be gone for good."
        yes: "Delete"
    }

    ShelfNotices {
        id: notices

        shelf: empty
    }
}
