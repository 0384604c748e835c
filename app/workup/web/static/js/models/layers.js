/** A small network, drawn whole: each node in a row below all of its causes. */

import { s, uniqueId } from "../shared/dom.js";
import { LINE_HEIGHT, textLines, wrap } from "./wrap.js";

const NODE_WIDTH = 132;
const LANE_WIDTH = 4;
const GAP = 18;
const ROW_GAP = 62;
const CORNERS = { background: 2, diagnosis: 8, symptom: 20, text: 2 };

/** Return rows of stops. An edge that passes a row has a stop of its own there, between nodes. */
export function arrange({ nodes, edges }) {
  const stops = new Map(nodes.map((node) => [node.id, { node, depth: 0, above: [] }]));
  const links = edges.map(({ source, target }) => [stops.get(source), stops.get(target)]);
  for (let round = 0; round < nodes.length; round++) {
    for (const [from, to] of links) to.depth = Math.max(to.depth, from.depth + 1);
  }
  const paths = links.map(([from, to]) => {
    const path = [from];
    while (path.at(-1).depth + 1 < to.depth) {
      path.push({ depth: path.at(-1).depth + 1, above: [path.at(-1)] });
    }
    to.above.push(path.at(-1));
    return [...path, to];
  });
  const rows = [];
  for (const stop of new Set([...stops.values(), ...paths.flat()]))
    (rows[stop.depth] ??= []).push(stop);
  return { rows: rows.filter(Boolean), paths };
}

export function layeredDrawing({ rows, paths }, label) {
  const named = rows.flat().filter(({ node }) => node);
  for (const stop of named) stop.lines = wrap(stop.node.name, NODE_WIDTH - 18, "600");
  const height = 22 + LINE_HEIGHT * Math.max(...named.map(({ lines }) => lines.length));
  const width = Math.max(...rows.map(rowWidth)) + GAP;
  rows.forEach((row, depth) => place(row, width, 2 + depth * (height + ROW_GAP)));

  const arrow = uniqueId();
  const tip = { id: arrow, viewBox: "0 0 8 8", refX: 7, refY: 4, orient: "auto" };
  const edge = (path) =>
    s("path", { class: "edge", d: route(path, height), "marker-end": `url(#${arrow})` });
  const viewBox = `0 0 ${width} ${rows.length * (height + ROW_GAP) - ROW_GAP + 4}`;
  return s(
    "svg",
    { class: "network", viewBox, width, role: "img", "aria-label": label },
    s("marker", { ...tip, markerWidth: 6, markerHeight: 6 }, s("path", { d: "M0 0 8 4 0 8z" })),
    paths.map(edge),
    named.map((stop) => box(stop, height)),
  );
}

function stopWidth({ node }) {
  return node ? NODE_WIDTH : LANE_WIDTH;
}

function rowWidth(row) {
  return row.reduce((sum, stop) => sum + stopWidth(stop) + GAP, -GAP);
}

/** Ordering a row by where its causes are keeps crossings few. */
function place(row, width, y) {
  const pull = ({ above }) => above.reduce((sum, { x }) => sum + x, 0) / (above.length || 1);
  let left = (width - rowWidth(row)) / 2;
  for (const stop of row.sort((a, b) => pull(a) - pull(b))) {
    Object.assign(stop, { x: left + stopWidth(stop) / 2, y });
    left += stopWidth(stop) + GAP;
  }
}

function route([first, ...rest], height) {
  let from = first;
  const steps = rest.map((to) => {
    // Arrows into one node are spread along its top, so that their tips stay apart.
    const order = [...to.above].sort((a, b) => a.x - b.x).indexOf(from);
    const x = to.x + (order - (to.above.length - 1) / 2) * Math.min(16, 90 / to.above.length);
    const bend = to.y - ROW_GAP / 2;
    const curve = `C${from.x} ${bend} ${x} ${bend - 8} ${x} ${to.y - 8}V${to.y}`;
    from = to;
    return to.node ? curve : `${curve}v${height}`;
  });
  return `M${first.x} ${first.y + height}${steps.join("")}`;
}

function box({ node, lines, x, y }, height) {
  return s(
    "g",
    { class: `node ${node.role}` },
    s("rect", { x: x - NODE_WIDTH / 2, y, width: NODE_WIDTH, height, rx: CORNERS[node.role] }),
    textLines(lines, x, y + height / 2, { "text-anchor": "middle" }),
  );
}
