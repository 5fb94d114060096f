import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi/games/pyramid"

// What the table tells the player: advice, the log and the tutorial.
PyramidCase {
    id: root

    name: "PyramidGuidance"

    // A table in place of the app, after turns that are written as for a Recital.
    function staged(turns) {
        app.destroy();
        app = createTemporaryObject(rehearsed, root);
        app.game.stage(recital.scene(recital.lines(turns), {}));
        until(() => app.game.settled && app.duel.myTurn && !app.duel.busy);
        return app;
    }

    function test_aStrikeIsPromisedOnlyWhenAMinionIsReady() {
        staged(["g."]);
        named("Nothing left to play. End your turn");
        const own = staged([...recital.opening, "g0", "", "g1."]);
        for (let move; (move = own.hand.moves.find(each => each.verb === "play")); ) {
            verify(own.hand.pickCard(move.uid) && own.hand.putInLane(move.lane, false));
            until(() => own.game.settled && !own.duel.busy);
        }
        named("End your turn to strike");
    }

    function test_endTurnStandsOutOnlyOnceACardHasBeenGround() {
        staged([]);
        verify(!named("End turn").main);
        dragTo(topCard(), named("Grinder"));
        until(() => named("End turn").main);
    }

    function test_aPointerThatRestsWhereItPutACardEnlargesNothing() {
        const own = staged([...recital.opening, "."]);
        const fingers = Array.from(own.children).find(item => item.spotAt);
        const dwell = Array.from(fingers.resources).find(item => item.interval > 0);
        const lane = named("Near lane 3: empty");
        dragTo(topCard(), lane);
        until(() => lane.subject !== null);
        mouseMove(lane, lane.width / 2 + 1, lane.height / 2);
        until(() => fingers.hovered === lane && !dwell.running);
        compare(fingers.enlarged, null);
        mouseMove(named("Near lane 1: empty"));
        mouseMove(lane);
        named(/^About /);
    }

    function test_aLongLineOfTheLogWrapsInItsColumn() {
        const own = staged([...recital.opening, "g1", "g1", "."]);
        own.anchors.fill = undefined;
        own.width = 568;
        own.height = 320;
        App.preferences.language = "de";
        own.hand.endTurn();
        const line = placed(/^Du: .+ kämpft gegen /);
        compare([line.lineCount, line.truncated, line.fontInfo.pixelSize], [2, false, line.font.pixelSize]);
    }

    function test_toastsKeepClearOfTheAdviceInAWideWindow() {
        const floor = staged([]).floor;
        floor.chatty = true;
        for (const [width, height] of [[568, 320], [844, 390], [1280, 800]]) {
            floor.width = width;
            floor.height = height;
            verify(floor.aside.bottom <= floor.log.top && floor.log.height >= 30, `${floor.aside} is above ${floor.log}`);
        }
    }

    function test_cardsAndAbilitiesAreNamedInThePlayersLanguage() {
        const own = staged([...recital.opening, "."]);
        const german = {
            Cobra: "Kobra",
            Jackal: "Schakal",
            Tortoise: "Schildkröte",
            Lotus: "Lotos",
            Mummy: "Mumie",
            Slinger: "Werfer",
            Ibis: "Ibis",
            Scorpion: "Skorpion"
        };
        const card = own.spots.find(spot => spot.playable && spot.piece.face.name !== "Ibis");
        const title = german[card.piece.face.name];
        App.preferences.language = "de";
        verify(card.label.startsWith(title + ", "), card.label);
        compare(collect(card, item => item.text === title).length, 1);
        tap(/^Glut, /);
        named("Glut braucht einen gegnerischen Diener.");
        verify(own.hand.pickCard(card.piece.uid) && own.hand.grind());
        named(`Du zermahlst ${title}`);
    }

    function test_theLogSaysWhoseMinionActs() {
        open("Tutorial/pyramid");
        topCard();
        const log = Array.from(table().children).find(item => item.attributed);
        compare(log.attributed("Mason strikes", 0), "You: Mason strikes");
        compare(log.attributed("Grub fights Mason", 1), "Opponent: Grub fights Mason");
        compare(log.attributed("You grind Mason", 0), "You grind Mason");
    }

    function test_theMarksLeadThroughTheWholeTutorialToAWin() {
        open("Tutorial/pyramid");
        const own = table();
        const lesson = own.parent;
        const made = [];
        own.hand.moved.connect(move => made.push(move.verb));
        topCard();
        click("End turn");
        named("Not yet. Follow the golden marks.");
        const refusals = [];
        own.hand.refused.connect(sentence => refusals.push(sentence));
        own.spots.find(spot => spot.index === 0 && spot.ability).chosen();
        compare(refusals, ["Not yet. Follow the golden marks."]);
        compare(own.hand.ability, -1);
        const marked = () => own.spots.filter(spot => spot.visible && spot.hinted);
        while (!lesson.passed) {
            until(() => lesson.passed || lesson.isCalm && own.hand.hint.verb && own.spots.every(spot => !spot.visible || spot.turn === undefined || spot.arrival === 1));
            const verb = own.hand.hint.verb;
            if (verb === "pass") {
                click("End turn");
                // Skipping what follows must not skip the opponent's part.
                own.duel.catchUp();
            } else if (verb === "arrange") {
                click("Suggested: Arrange");
                click(/^Suggested: .* face up$/);
            } else if (verb) {
                const source = marked().find(spot => spot.lane === undefined && spot.label !== "Grinder");
                mouseClick(source);
                if (own.hand.card !== 0 || own.hand.ability >= 0)
                    mouseClick(marked()[0]);
            }
        }
        verify(["grind", "play", "pass", "ability", "arrange"].every(verb => made.includes(verb)), made.join(" "));
        compare(lesson.step, lesson.steps - 1);
        named("You're ready!");
    }

    Recital {
        id: recital
    }

    Component {
        id: rehearsed

        Table {
            anchors.fill: parent

            game: Rehearsal {}
        }
    }
}
