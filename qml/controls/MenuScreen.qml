import QtQuick

// A screen that is one MenuPage.
AppScreen {
    id: root

    default property alias items: page.items
    property alias footer: page.footer
    property alias title: page.title
    property alias spacing: page.spacing
    property alias columnWidth: page.columnWidth
    property alias steady: page.steady
    readonly property real innerWidth: page.innerWidth
    readonly property real innerHeight: page.innerHeight
    readonly property real footerWidth: page.footerWidth
    readonly property bool split: page.split

    function scrollBy(distance: real): void {
        page.scrollBy(distance);
    }

    data: MenuPage {
        id: page

        anchors.fill: parent
        focus: true
        onWentBack: root.goBack()
    }
}
