import QtQuick

// Holds one item, made from `component`, at its own size. It stands in for Loader, which in Qt 6.4
// refuses the components of a file that has `pragma ComponentBehavior: Bound`.
FocusScope {
    id: root

    property Component component
    property Item item
    property bool isComplete: false

    function fill(): void {
        if (root.item) {
            root.item.visible = false;
            root.item.enabled = false;
            root.item.destroy();
        }
        root.item = root.component?.createObject(root, {
            width: Qt.binding(() => root.width),
            height: Qt.binding(() => root.height),
            focus: true
        }) ?? null;
    }

    onComponentChanged: {
        if (isComplete)
            fill();
    }
    Component.onCompleted: {
        isComplete = true;
        fill();
    }
}
