import QtQuick

// Plays the Fleeting that is written inside it, several at once. Making one is slow, so those that
// have ended are used again.
Item {
    id: root

    default required property Component effect
    // While so many play, another is left out.
    property int most: 32
    readonly property var made: []

    function play(properties: var): void {
        const idle = root.made.find(effect => !effect.playing);
        if (idle) {
            Object.assign(idle, properties).play();
        } else if (root.made.length < root.most) {
            root.made.push(root.effect.createObject(root, properties));
            root.made[root.made.length - 1].play();
        }
    }
}
