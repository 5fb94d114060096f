import QtQuick
import Conquer

BubblesCase {
    id: root

    name: "BubblesDesigner"

    function openDesigner() {
        clickInGame("Level designer");
        const easel = placed("The level");
        until(() => easel.editable, "the draft has been read");
        return easel;
    }

    function begin() {
        openBubbles();
        return openDesigner();
    }

    function topRow(easel) {
        return easel.cells.slice(0, 6).map(kind => ".RGBYPOCWLXS#"[kind]).join("");
    }

    function choose(entry) {
        click("Open, save and more");
        click(entry);
    }

    function enter(text) {
        named("Name");
        keyClick(Qt.Key_A, Qt.ControlModifier);
        for (const letter of text)
            keyClick(letter);
        keyClick(Qt.Key_Return);
    }

    function test_dragPaintsAndARightClickOrALongPressErases() {
        const easel = begin();
        click("green");
        const [from, to] = [spot(easel, 0.5, 0.5), spot(easel, 4.5, 0.5)];
        const touch = touchEvent(root);
        touch.press(0, root, from.x, from.y).commit();
        touch.move(0, root, to.x, to.y).commit();
        until(() => topRow(easel) === "GGGGG.");
        touch.release(0, root, to.x, to.y).commit();
        clickAt(easel, 1.5, 0.5, Qt.RightButton);
        mousePress(root, to.x, to.y);
        until(() => topRow(easel) === "G.GG..", "the long press has erased");
        mouseRelease(root, to.x, to.y);
        click("green");
        clickAt(easel, 0.5, 0.5);
        compare(topRow(easel), "B.GG..");
        for (const before of ["G.GG..", "G.GGG.", "GGGGG.", "......"]) {
            click("Undo");
            compare(topRow(easel), before);
        }
        click("Redo");
        compare(topRow(easel), "GGGGG.");
        clickAt(easel, 8.5, 4);
        named(/^1 bubble.* will fall/);
    }

    function test_theKeysPaintUndoCopyAndPaste() {
        const easel = begin();
        for (const key of [Qt.Key_Space, Qt.Key_Right, Qt.Key_Space, Qt.Key_Right, Qt.Key_Space, Qt.Key_Left, Qt.Key_Delete])
            keyClick(key);
        compare(topRow(easel), "R.R...");
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        keyClick(Qt.Key_C, Qt.ControlModifier);
        verify(rig.clipboard().includes("R R R . ."));
        click("Clear");
        keyClick(Qt.Key_V, Qt.ControlModifier);
        compare(topRow(easel), "RRR...");
        App.copy("Dear Kit,");
        keyClick(Qt.Key_V, Qt.ControlModifier);
        named(/^Line 1/);
        click("OK");
        compare(topRow(easel), "RRR...");
    }

    function test_aTestComesBackToTheDraftAndItsSteps() {
        const easel = begin();
        click("Test");
        named(/^There is nothing to clear/);
        click("OK");
        clickAt(easel, 5.5, 0.5);
        clickAt(easel, 6.5, 0.5);
        named(/^Winnable: the bot needs 1 shot/);
        click("Test");
        clickAt(awaitPlay(), 6, 3);
        click("Back to the designer");
        click("Undo");
        compare(easel.cells.slice(5, 7), [BubblesModel.Red, BubblesModel.None]);
    }

    function test_noWayOutLosesAnEdit() {
        let easel = begin();
        clickAt(easel, 0.5, 0.5);
        click("Back");
        easel = openDesigner();
        until(() => topRow(easel) === "R.....", "the draft is back after Back");
        clickAt(easel, 1.5, 0.5);
        launch();
        easel = openDesigner();
        until(() => topRow(easel) === "RR....", "the draft is back after a restart");
        choose("New");
        click("Cancel");
        choose("Open");
        click("Bunting");
        named("Save this level?");
        click("Save");
        enter("pair");
        named("Bunting copy");
        verify(shelf.valueOf("pair").includes("R R . ."));
        verify(easel.draft.text.includes("tip: "));
    }

    function test_aLevelThatWasOnlyOpenedLeavesNoDraft() {
        begin();
        choose("Open");
        click("Bunting");
        named("Bunting copy");
        compare(shelf.draft, "");
    }

    function test_aDraftThatCannotBeReadIsReportedAndLeft() {
        openBubbles();
        shelf.keepDraft("shots: many\n");
        clickInGame("Level designer");
        named("The draft cannot be read");
        click("Copy as text");
        compare([rig.clipboard(), shelf.draft], ["shots: many\n", "shots: many\n"]);
    }

    function test_savingAsksIfTheStoredLevelHasChanged() {
        const easel = begin();
        clickAt(easel, 0.5, 0.5);
        click("Save");
        enter("mine");
        named("Saved");
        shelf.save("mine", "GG......\n", true);
        until(() => shelf.valueOf("mine").includes("G G"));
        clickAt(easel, 1.5, 0.5);
        click("Save");
        named("Replace it?");
        verify(shelf.valueOf("mine").includes("G G"));
        click("Replace");
        until(() => shelf.valueOf("mine").includes("R R"));
    }

    function test_namesAreCheckedAndLevelsCanBeCopiedRenamedAndDeleted() {
        const easel = begin();
        own("name: taken\nGG......\n");
        clickAt(easel, 0.5, 0.5);
        click("Save");
        enter(" ");
        named(shelf.checkName(" "));
        enter("taken");
        click("Choose another name");
        compare(named("Name").selectedText, "taken");
        enter("mine");
        named("Saved");
        verify(shelf.valueOf("taken").includes("G G"));
        choose("Duplicate");
        enter("");
        named("mine copy");
        choose("Rename");
        enter("other");
        until(() => shelf.has("other") && shelf.has("mine") && !shelf.has("mine copy"));
        named("other");
        choose("Delete");
        named("Delete this level?");
        click("Delete");
        named("Untitled");
        verify(!shelf.has("other"));
    }

    function test_theTabsStayWhereTheyAreInEveryPart() {
        begin();
        const top = () => named("Paint").mapToItem(root, 0, 0).y;
        const first = top();
        for (const part of ["Obstacles", "Rules"]) {
            click(part);
            grabImage(root);
            compare(top(), first);
        }
    }

    function test_everyRuleShowsWithoutScrollingOnAPhone() {
        begin();
        click("Rules");
        let scroller = placed("Helpful colours");
        while (!(scroller instanceof Flickable))
            scroller = scroller.parent;
        verify(scroller.contentHeight <= scroller.height, `${scroller.contentHeight} fits in ${scroller.height}`);
    }

    function test_anImportOverUnsavedWorkOffersToOpenAndAsksBeforeDiscarding() {
        const easel = begin();
        clickAt(easel, 0.5, 0.5);
        const desk = Array.from(easel.parent.children).find(item => item.exchange);
        Array.from(desk.children).find(item => item.shelf && item.say).shelf.importText("name: gift\nGG......\n");
        named("Open it now?");
        click("Open");
        named("Save this level?");
        compare(topRow(easel), "R.....");
        click("Discard");
        until(() => topRow(easel) === "GG....");
    }

    function test_anObstacleIsPlacedDraggedTunedAndRemoved() {
        const easel = begin();
        click("Obstacles");
        click("Add one");
        const [from, to] = [spot(easel, easel.draft.dials.x, easel.draft.dials.y), spot(easel, 8, 14)];
        mousePress(root, from.x, from.y);
        mouseMove(root, to.x, to.y, -1, Qt.LeftButton);
        mouseRelease(root, to.x, to.y);
        fuzzyCompare(easel.draft.dials.x, 8, 0.15);
        fuzzyCompare(easel.draft.dials.y, 14, 0.15);
        named("Length").forceActiveFocus();
        keyClick(Qt.Key_Right);
        verify(easel.draft.text.includes("length=2.25"));
        click("Remove the obstacle");
        verify(!easel.draft.text.includes("obstacles"));
        click("Rules");
        click("8");
        named("Time limit").forceActiveFocus();
        keyClick(Qt.Key_Right);
        verify(easel.draft.text.includes("time: 15\n. . . . . . . .\n"));
    }
}
