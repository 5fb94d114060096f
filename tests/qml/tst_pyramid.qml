import QtQuick
import Conquer

// Playing at the table, by pointer, touch and keys.
PyramidCase {
    id: root

    name: "Pyramid"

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

    Component {
        id: seat

        PyramidHand {
            duel: PyramidModel {
                game: root.friend
            }
        }
    }
}
