pragma Singleton
import QtQuick
import Conquer

// The pictures of the pieces of Dots and Bubbles, made from a skin's colours and outlines.
QtObject {
    id: root

    // By colour.
    readonly property var plain: Array.from(Theme.pieces).map((_, colour) => root.marked(Theme.tokens, colour))

    // Its shape says what its colour says.
    function marked(tokens: var, colour: int): url {
        return root.drawn(tokens, colour, root.shape(tokens.pieceShapes[colour], 12, 12 - 0.6 * tokens.depth, 0.38, root.paint("fill", tokens.pieceMark)));
    }

    // Only its outline, filled with one ink.
    function flat(tokens: var, colour: int, ink: color): url {
        return App.skin.drawing(tokens.skin, {
            svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${tokens.pieceOutlines[Math.max(0, colour) % tokens.pieceOutlines.length]}" ${root.paint("fill", ink)}/></svg>`
        });
    }

    // With one of Icons in a dark core, and its colour's shape on its shoulder.
    function powered(tokens: var, colour: int, glyph: string): url {
        const sign = root.shape(glyph, 12, 11.5, 0.5, `fill="none" stroke-width="2.8" stroke-linecap="round" ${root.paint("stroke", tokens.powerMark)}`);
        const shoulder = `<circle cx="19.2" cy="19.2" r="4.8" ${root.paint("fill", tokens.pieces[colour])}/>` + root.shape(tokens.pieceShapes[colour], 19.2, 19.2, 0.24, root.paint("fill", tokens.powerCore));
        return root.drawn(tokens, colour, `<circle cx="12" cy="11.5" r="7.6" ${root.paint("fill", tokens.powerCore)}/>` + sign + shoulder);
    }

    // A lit top over a shaded lip.
    function drawn(tokens: var, colour: int, inside: string): url {
        const ink = tokens.pieces[colour];
        const outline = tokens.pieceOutlines[colour % tokens.pieceOutlines.length];
        return App.skin.drawing(tokens.skin, {
            svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
<radialGradient id="light" cx="9" cy="5" r="15" gradientUnits="userSpaceOnUse"><stop stop-color="white" stop-opacity="${0.4 * tokens.gloss}"/><stop offset="1" stop-color="white" stop-opacity="0"/></radialGradient>
<path d="${outline}" ${root.paint("fill", Qt.darker(ink, 1.35))}/>
<g transform="translate(12 1) scale(${1 - 0.025 * tokens.depth} ${1 - 0.08 * tokens.depth}) translate(-12 -1)"><path d="${outline}" ${root.paint("fill", ink)}/><path d="${outline}" fill="url(#light)"/></g>
<path d="${outline}" fill="none" stroke-width="1.2" stroke-linejoin="round" ${root.paint("stroke", tokens.pieceRim)}/>
<ellipse cx="7.4" cy="5.6" rx="2.7" ry="1.2" transform="rotate(-35 7.4 5.6)" fill="white" opacity="${0.65 * tokens.gloss}"/>${inside}</svg>`
        });
    }

    function shape(path: string, x: real, y: real, scale: real, style: string): string {
        return `<path d="${path}" transform="translate(${x} ${y}) scale(${scale}) translate(-12 -12)" ${style}/>`;
    }

    // SVG keeps a colour's opacity apart from it.
    function paint(part: string, colour: color): string {
        return `${part}="${Qt.alpha(colour, 1)}" ${part}-opacity="${colour.a}"`;
    }
}
