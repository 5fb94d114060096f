import QtQuick
import "../../controls"

// How a party is played.
RuleGrid {
    id: root

    Rule {
        width: root.ruleWidth
        title: qsTr("Everyone plays every round")
        detail: qsTr("The room splits into tables, where you meet those who are close to you in the standings. Whoever leads at the bell wins the table.")
    }

    Rule {
        width: root.ruleWidth
        title: qsTr("Places give points")
        detail: qsTr("First at a table gets 10 points and last gets 2, whatever its size. The last round counts double, and a tie for first is played off.")
    }

    Rule {
        width: root.ruleWidth
        title: qsTr("Everyone has a chance")
        detail: qsTr("Each game opens with a try-out that does not count. Whoever trails gets a head start, which is never worth as much as the points that they lost.")
    }

    Rule {
        width: root.ruleWidth
        title: qsTr("Come and go")
        detail: qsTr("A latecomer plays from the next round. If you step away, a bot plays for you and scores nothing, until you are back.")
    }
}
