import QtQuick

// Makes the item that it holds only when that is first `wanted`. A screen opens sooner for each menu
// and question that it leaves until then.
Slot {
    required property bool wanted
    default property Component content
    // It turns true just after the item is made, so that a Behavior there sees it change.
    readonly property bool shows: wanted && item !== null

    onWantedChanged: component = content
    Component.onCompleted: {
        if (wanted)
            component = content;
    }
}
