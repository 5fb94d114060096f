pragma Singleton
import QtQuick

// What a character is made of. Its number is 16 times its headpiece, and its colour.
QtObject {
    id: root

    readonly property int colours: 16
    // Each is cast/head-NAME.svg.
    readonly property list<string> heads: ["ears", "cat", "antenna", "sprout", "horns", "bunny", "party", "halo", "spikes", "flower", "propeller", "bow"]
    readonly property list<string> headNames: [qsTr("Bear ears"), qsTr("Cat ears"), qsTr("Antenna"), qsTr("Leaves"), qsTr("Horns"), qsTr("Rabbit ears"), qsTr("Party hat"), qsTr("Halo"), qsTr("Spikes"), qsTr("Flower"), qsTr("Propeller"), qsTr("Bow")]
    // Those that can be picked. The rest are for a room that has run out of these.
    readonly property list<string> colourNames: [qsTr("Pink"), qsTr("Blue"), qsTr("Yellow"), qsTr("Green"), qsTr("Orange"), qsTr("Purple"), qsTr("Red"), qsTr("Cyan"), qsTr("Lime"), qsTr("White"), qsTr("Brown"), qsTr("Grey")]
    // In parts of a character's picture: the width of its body, and how far down the middle of that is.
    readonly property real bodyWidth: 88 / 128
    readonly property real bodyMiddle: 80 / 128

    function of(colour: int, head: int): int {
        return head * root.colours + colour;
    }

    function headOf(character: int): int {
        return Math.floor(character / root.colours) % root.heads.length;
    }

    function moodOf(reaction: string): string {
        return ({
                hello: "calm",
                nice: "blink",
                wow: "wow",
                oops: "fret",
                haha: "cheer",
                gg: "fierce"
            })[reaction] ?? "calm";
    }
}
