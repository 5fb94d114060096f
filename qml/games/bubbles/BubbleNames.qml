import QtQuick

// What each kind of bubble is called, in the order of BubblesModel.Kind.
QtObject {
    readonly property list<string> names: [qsTr("empty"), qsTr("red"), qsTr("green"), qsTr("blue"), qsTr("yellow"), qsTr("purple"), qsTr("orange"), qsTr("cyan"), qsTr("white"), qsTr("lightning"), qsTr("bomb"), qsTr("star"), qsTr("stone")]
}
