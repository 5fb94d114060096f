import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi"

// Choosing a skin in Settings.
RoomCase {
    id: root

    name: "Skins"

    function cleanup() {
        App.skin.choose("");
    }

    function install(name, file, text) {
        verify(rig.write(`${App.skin.folder()}/${name}/${file}`, text));
    }

    function test_theBuiltInSkinsChangeTheLookAtOnce() {
        click("Settings");
        const looks = new Set();
        for (const name of ["Neon", "Paper", "Classic"]) {
            press(name);
            verify(named(name).Accessible.checked);
            looks.add(String(grabImage(root).pixel(2, 2)) + Pieces.plain[0]);
        }
        compare(looks.size, 3);
    }

    function test_anInstalledSkinIsListedAndWhatIsWrongWithOneIsSaid() {
        install("mint", "skin.json", '{"name": "<b>Mint</b>", "author": "Kit", "accent": "#00FF99"}');
        install("torn", "skin.json", '{\n"accent" "#00FF99"}');
        click("Settings");
        named(/^torn: skin.json:2: This is not JSON/);
        verify(!shows("torn"));
        press("<b>Mint</b>");
        compare(Theme.accent, Qt.color("#00FF99"));
    }

    function test_aSkinWithCodeIsUsedOnlyAfterAQuestion() {
        install("clever", "controls/Card.qml", "import QtQuick\nRectangle {}\n");
        click("Settings");
        compare(named("clever").Accessible.description, "Runs code");
        press("clever");
        named("Run this skin's code?");
        keyClick(Qt.Key_Return);
        compare(App.skin.chosen, "");
        press("clever");
        click("Use it");
        compare(App.skin.chosen, "clever");
    }
}
