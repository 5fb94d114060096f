import QtQuick

// Plays the Fleeting that is written inside it, several at once and the latest on top. Making one is
// slow, so those that have ended are used again.
Item {
    id: root

    default required property Component effect
    // While so many play, another is left out.
    property int most: 32
    readonly property var made: []
    property int played: 0

    function play(properties: var): void {
        const idle = root.made.find(effect => !effect.playing);
        if (!idle && root.made.length >= root.most)
            return;
        const chosen = (idle ? Object.assign(idle, properties) : root.effect.createObject(root, properties)) as Fleeting;
        if (!idle)
            root.made.push(chosen);
        chosen.z = ++root.played;
        chosen.play();
    }
}
