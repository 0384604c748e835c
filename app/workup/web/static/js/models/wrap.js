/** Text in a drawing. SVG does not wrap it, so it is measured and broken into lines here. */

import { s } from "../shared/dom.js";

export const LINE_HEIGHT = 15;

const ruler = document.createElement("canvas").getContext("2d");

/** Break `text` into lines no wider than `width`. A word too long for one is broken anywhere. */
export function wrap(text, width, weight = "normal") {
  ruler.font = `${weight} 12.5px ${getComputedStyle(document.body).fontFamily}`;
  const fits = (line) => ruler.measureText(line).width <= width;
  const pieces = text.split(/(?= )/).flatMap((word) => (fits(word) ? word : Array.from(word)));
  const lines = [""];
  for (const piece of pieces) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece.trimStart());
  }
  return lines;
}

/** Draw lines of text, centred vertically on `y`. */
export function textLines(lines, x, y, attributes = {}) {
  const top = y - ((lines.length - 1) * LINE_HEIGHT) / 2;
  const line = (text, index) => s("tspan", { x, y: top + index * LINE_HEIGHT }, text);
  return s("text", attributes, lines.map(line));
}
