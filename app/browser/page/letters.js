// Draws text with the browser's own fonts, for app/browser/drawn_text.cpp.
/* exported drawLines */

/** How far a line is squeezed before its end is left out. */
const tightest = 0.7;

/** Gives the picture as RGBA. Its size is in pixels, and all else in points of `ratio` pixels.
 *  @param {string} lines @param {number} width @param {number} height @param {number} ratio
 *  @param {number} left @param {number} top @param {number} lineWidth @param {number} lineHeight
 *  @param {number} across 0 for the left, 0.5 for the middle, or 1 for the right.
 *  @param {number} size @param {number} weight @param {string} colour */
function drawLines(lines, width, height, ratio, left, top, lineWidth, lineHeight, across, size,
  weight, colour) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true }));
  pen.scale(ratio, ratio);
  pen.font = `${weight} ${size}px Inter, system-ui, sans-serif`;
  pen.fillStyle = colour;
  pen.textAlign = across === 0 ? "left" : across === 1 ? "right" : "center";
  lines.split("\n").forEach((line, index) => {
    const letters = Array.from(line);
    let shown = line;
    while (letters.length > 1 && tightest * pen.measureText(shown).width > lineWidth) {
      letters.pop();
      shown = `${letters.join("")}…`;
    }
    pen.fillText(shown, left + across * lineWidth, top + (index + 0.8) * lineHeight, lineWidth);
  });
  return new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
}
