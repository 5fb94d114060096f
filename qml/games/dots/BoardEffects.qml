import QtQuick

// Plays the BoardEffect that is written inside it, any number at once. Making one is slow, so those
// that have ended are used again.
Item {
    id: root

    default required property Component effect

    function play(properties: var): void {
        const idle = Array.from(root.children).find(child => !(child as BoardEffect).playing);
        const chosen = (idle ? Object.assign(idle, properties) : root.effect.createObject(root, properties)) as BoardEffect;
        chosen.play();
    }
}
