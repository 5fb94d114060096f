import QtQuick
import Conquer
import "../.."

// The picture of each kind of pickup. Each has an outline and a mark of its own, as well as a colour.
QtObject {
    id: root

    readonly property list<string> bodies: ["M0 12a12 12 0 1 0 24 0a12 12 0 1 0 -24 0Z", "M7 1H17Q23 1 23 7V17Q23 23 17 23H7Q1 23 1 17V7Q1 1 7 1Z", "M10 -1Q12 -3 14 -1L25 10Q27 12 25 14L14 25Q12 27 10 25L-1 14Q-3 12 -1 10Z"]
    readonly property string dollar: "M16.5 7.5C15 5 7.5 5 7.5 8.8C7.5 13 16.5 11 16.5 15.2C16.5 19 9 19 7.2 16.3M12 2.5V21.5"
    // By kind.
    readonly property var sources: [draw(ArenaModel.Food, `<path transform="translate(6.5 6) scale(.46)" fill="${Qt.alpha(Theme.pieceMark, 1)}" fill-opacity="${Theme.pieceMark.a}" d="${Theme.pieceShapes[0]}"/>`), draw(ArenaModel.Money, `<path transform="translate(3.6 3.6) scale(.7)" fill="none" stroke="${Theme.powerCore}" stroke-opacity=".75" stroke-width="3" stroke-linecap="round" d="${dollar}"/>`), draw(ArenaModel.Speed, `<path transform="translate(3.6 3.6) scale(.7)" fill="${Theme.powerCore}" fill-opacity=".75" d="${Icons.bolt}"/>`)]

    function draw(kind: int, mark: string): string {
        const ink = Theme.pieces[kind];
        return App.skin.drawing(Theme.skin, {
            svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 40 40"><circle cx="12" cy="12" r="20" fill="${ink}" fill-opacity=".13"/><path transform="translate(0 2.5)" fill="${Qt.tint(ink, Theme.shade)}" d="${root.bodies[kind]}"/><path fill="${ink}" d="${root.bodies[kind]}"/>${mark}</svg>`
        });
    }
}
