import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi/games/pyramid"

RoomCase {
    id: root

    // A card in my pyramid that is face up. Its name ends in its cost, as an ability's does.
    readonly property var anyCard: /attack \d+, health \d+.*, \d+ dust$/

    name: "Pyramid"

    function init() {
        failOnWarning(/.?/);
        App.preferences.language = "en";
        App.preferences.remember("tutorialOffered/pyramid", true);
        App.preferences.reduceMotion = false;
        sounds = [];
        launch();
    }

    function cleanupTestCase() {
        App.preferences.language = "system";
    }

    // The smallest legal deck of the cheapest cards.
    function cheapDeck() {
        const deck = Qt.createQmlObject("import Conquer; PyramidDeck {}", root);
        deck.champion = "Neferi";
        for (const card of PyramidCards.minions) {
            while (deck.size < PyramidCards.limits.smallestDeck && deck.add(card.name)) {}
        }
        deck.destroy();
        return deck.text;
    }

    function settings() {
        return {
            deck: cheapDeck(),
            health: "4"
        };
    }

    function open(route) {
        collect(app, item => item.route !== undefined)[0].open(route);
    }

    function playABot() {
        App.game.play("pyramid", ["Robin"], ["easy"], settings());
        open("Room");
        named(anyCard);
    }

    function table() {
        let found = [];
        until(() => (found = collect(app, item => item.spots && item.floor)).length > 0, "the table is there");
        return found[0];
    }

    function middleOf(item) {
        return item.mapToItem(root, item.width / 2, item.height / 2);
    }

    function topCard() {
        const card = named(anyCard);
        until(() => card.turn === 1 && card.lift === 0);
        grabImage(root);
        return card;
    }

    function carry(item, target) {
        const [from, to] = [middleOf(item), middleOf(target)];
        mousePress(root, from.x, from.y);
        mouseMove(root, (from.x + to.x) / 2, (from.y + to.y) / 2, -1, Qt.LeftButton);
        mouseMove(root, to.x, to.y, -1, Qt.LeftButton);
        return to;
    }

    function dragTo(item, target) {
        const to = carry(item, target);
        mouseRelease(root, to.x, to.y);
    }

    function lit() {
        return table().spots.filter(spot => spot.lit).map(spot => spot.label);
    }

    // Grinds, turn after turn, until a card can be played. Gives that card.
    function saveUp() {
        const own = table();
        for (; ; ) {
            dragTo(topCard(), named("Grinder"));
            until(() => !own.duel.busy && own.spots.every(spot => !spot.visible || !spot.piece || spot.lane !== undefined || spot.piece.covered || spot.turn === 1));
            const card = own.spots.find(spot => spot.playable);
            if (card)
                return card;
            click("End turn");
            named("End turn");
        }
    }

    function test_aCardIsDraggedToTheGrinderAndAnotherToALane() {
        playABot();
        const card = saveUp();
        const name = card.piece.face.name;
        const to = carry(card, named("Near lane 3: empty"));
        compare(lit().length, 6);
        mouseRelease(root, to.x, to.y);
        named(RegExp(`^Near lane 3: ${name}`));
        named(`You play ${name}`);
        verify(["pyramid-grind", "pyramid-flip", "pyramid-play"].every(sound => sounds.includes(sound)));
    }

    function test_tapAndTapLightsTheTargetsAndARefusalSaysWhy() {
        playABot();
        topCard();
        tap(anyCard);
        compare(lit(), ["Grinder"]);
        tap("Near lane 1: empty");
        named(/^Needs \d+ dust, you have 0\.$/);
        verify(sounds.includes("refused"));
        tap("Grinder");
        named(/^You, with Neferi: health 4, dust 1 of 1/);
        tap("A covered card");
        named("That card is covered.");
    }

    function test_theKeyboardGrindsArrangesAndEndsTheTurn() {
        playABot();
        topCard();
        keyClick(Qt.Key_Up);
        keyClick(Qt.Key_I);
        named(/^About /);
        keyClick(Qt.Key_Escape);
        verify(!App.game.paused);
        keyClick(Qt.Key_Space);
        verify(named("Grinder").activeFocus);
        keyClick(Qt.Key_Space);
        named(/dust 1 of 1/);
        keyClick(Qt.Key_A);
        named("Arrange, free");
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Space);
        named("You restack your pyramid");
        const own = table();
        keyClick(Qt.Key_E);
        until(() => own.duel.nearSide.turns === 2);
    }

    function test_aLongPressOrARestingPointerEnlarges() {
        playABot();
        const card = topCard();
        touchEvent(card).press(0, card).commit();
        named(`About ${card.piece.face.name}`);
        touchEvent(card).release(0, card).commit();
        verify(!shows(`About ${card.piece.face.name}`));
        compare(table().hand.card, 0);
        mouseMove(named(/^You, with Neferi/));
        named("About Neferi");
        named(/^Deal \d+ to the opponent\.$/);
    }

    function test_aTapOnAnEnlargedChampionClosesItAndPicksNothing() {
        playABot();
        topCard();
        tap(/^You, with Neferi/);
        tap("About Neferi");
        verify(!shows("About Neferi") && !sounds.includes("refused"));
        compare(table().hand.card, 0);
    }

    function test_aSecondFingerDoesNotDisturbADragAndAPauseLetsGo() {
        playABot();
        const [from, to, palm] = [topCard(), named("Grinder"), named("Far lane 1: empty")].map(middleOf);
        const touch = touchEvent(root);
        touch.press(0, root, from.x, from.y).commit();
        touch.move(0, root, to.x, to.y).commit();
        touch.stationary(0).press(1, root, palm.x, palm.y).commit();
        touch.stationary(0).release(1, root, palm.x, palm.y).commit();
        until(() => table().hand.card !== 0);
        touch.release(0, root, to.x, to.y).commit();
        named(/dust 1 of 1/);

        const own = table();
        const end = carry(topCard(), named("Near lane 1: empty"));
        verify(own.hand.card !== 0);
        keyClick(Qt.Key_P);
        compare(own.hand.card, 0);
        mouseRelease(root, end.x, end.y);
    }

    function test_bothShufflesGiveNewCards() {
        playABot();
        const first = topCard().piece.uid;
        click("Arrange");
        click(/^Shuffle the pyramid/);
        named("Needs 1 dust, you have 0.");
        click("Shuffle the deck, once a match");
        named("You get a new pyramid");
        verify(topCard().piece.uid !== first);
    }

    function test_theResultWaitsForTheLastStrike_data() {
        return [false, true].map(still => ({
                    tag: still ? "with reduced motion" : "with motion",
                    still: still
                }));
    }

    function test_theResultWaitsForTheLastStrike(data) {
        App.preferences.reduceMotion = data.still;
        playABot();
        const own = table();
        while (App.game.phase === GameModel.Playing) {
            until(() => App.game.phase === GameModel.Over || own.duel.myTurn);
            if (App.game.phase === GameModel.Playing)
                keyClick(Qt.Key_E);
        }
        let health = own.duel.nearSide.health;
        own.duel.changed.connect(() => health = own.duel.nearSide.health);
        verify(health > 0, "the table is behind the match");
        named("Minions slain");
        compare(health, 0);
    }

    function test_aHeldCardMovesOnTheOtherScreenAndGoesHome() {
        friend.host("pyramid", unique("Kit"), 1, [], settings(), 0);
        until(() => friend.invite !== "");
        App.game.join(friend.invite, "Robin");
        open("Room");
        named(/^Time left: /);
        const theirs = createTemporaryObject(seat, root);
        until(() => theirs.moves.some(move => move.verb === "grind"));
        const uid = theirs.moves.find(move => move.verb === "grind").uid;
        verify(theirs.pickCard(uid));
        theirs.carry(Qt.point(0.95, 0.6));
        const lane = named("Far lane 6: empty");
        until(() => table().duel.farSide.carried === uid && collect(app, item => item.carried === true && lane.contains(item.mapToItem(lane, item.width / 2, item.height / 2))).length === 1);
        theirs.letGo();
        until(() => table().duel.farSide.carried === 0);

        theirs.endTurn();
        named("End turn");
        const mine = topCard();
        const to = carry(mine, named("Near lane 1: empty"));
        until(() => theirs.duel.farSide.carried === mine.piece.uid && theirs.duel.farSide.carriedAt.x < 0.2);
        verify(theirs.duel.farSide.carriedAt.y < 0.5);
        mouseRelease(root, to.x, to.y);
        until(() => theirs.duel.farSide.carried === 0);
    }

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

    Component {
        id: seat

        PyramidHand {
            duel: PyramidModel {
                game: root.friend
            }
        }
    }
}
