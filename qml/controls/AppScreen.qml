import QtQuick
import Conquer
import ".."

// What the Navigator opens.
FocusScope {
    id: root

    required property Navigator navigator
    required property GameModel game
    required property string gameId
    required property string variant
    required property int depth
    // The game whose scenery, colours and music it has. Without one, it has those of the screen below.
    property string world: gameId
    // -1 is behind the current screen, and 1 is ahead of it.
    property real shift: 0
    property bool isDismissed: false
    readonly property bool isCurrent: !isDismissed && depth === navigator.route.length - 1
    readonly property bool wide: width > 1.2 * height

    // What Esc and Back do, unless a screen has its own. On Home they are left to the system.
    function goBack(): void {
        root.navigator.back();
    }

    function enter(): void {
        root.shift = Qt.binding(() => root.isDismissed ? 1 : root.isCurrent ? 0 : -1);
        root.forceActiveFocus();
    }

    function dismiss(): void {
        root.isDismissed = true;
        root.destroy(Theme.transition);
    }

    x: shift * 5 * Theme.unit
    width: navigator.width
    height: navigator.height
    opacity: 1 - Math.min(1, 1.6 * Math.abs(shift))
    visible: isCurrent || opacity > 0
    enabled: isCurrent && navigator.modal === null
    onEnabledChanged: {
        if (enabled)
            forceActiveFocus();
    }

    Keys.onPressed: event => {
        event.accepted = (event.key === Qt.Key_Escape || event.key === Qt.Key_Back) && depth > 0;
        if (event.accepted && !event.isAutoRepeat)
            goBack();
    }

    Behavior on shift {
        NumberAnimation {
            duration: Theme.transition
            easing.type: Easing.OutCubic
        }
    }
}
