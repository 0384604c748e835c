/** A big graph, drawn as one small tree for each cause, so that no edge crosses another. */

import { h, s } from "../shared/dom.js";
import { byName, t } from "../shared/labels.js";
import { LINE_HEIGHT, textLines, wrap } from "./wrap.js";

const COLUMN = 224;
const MOST_IN_ONE_COLUMN = 14;
const MOST_COLUMNS = 4;
const TRUNK = 10;
const BRANCH = 24;

export function familyDrawings({ nodes, edges }) {
  const families = new Map(nodes.map((node) => [node.id, { parent: node, children: [] }]));
  const heaviest = edges.reduce((most, { weight }) => Math.max(most, weight ?? 0), 0);
  for (const { source, target, weight } of edges) {
    const strength = weight === null ? null : weight / heaviest;
    families.get(source).children.push({ ...families.get(target).parent, strength });
  }
  const drawings = [...families.values()]
    .filter(({ children }) => children.length)
    .sort((a, b) => byName(a.parent, b.parent))
    .map(tree);
  return h("div", { class: "families" }, drawings);
}

function tree({ parent, children }) {
  children.sort((a, b) => b.strength - a.strength);
  const fitting = Math.max(1, Math.min(MOST_COLUMNS, Math.floor(innerWidth / COLUMN)));
  const count = children.length > MOST_IN_ONE_COLUMN ? fitting : 1;
  const size = Math.ceil(children.length / count);
  const lines = wrap(parent.name, COLUMN - 28, "600");
  const height = 14 + LINE_HEIGHT * lines.length;
  const top = height + (count > 1 ? 14 : 0);
  const columns = Array.from({ length: Math.ceil(children.length / size) }, (_, index) =>
    column(children.slice(index * size, (index + 1) * size), index * COLUMN + TRUNK, top),
  );
  const viewBox = `0 0 ${count * COLUMN} ${Math.max(...columns.map(({ bottom }) => bottom))}`;
  const label = t("graph.family", { parent: parent.name });
  return s(
    "svg",
    { class: count > 1 ? "family wide" : "family", viewBox, role: "group", "aria-label": label },
    s("path", { class: "edge", d: `M${TRUNK} ${height}V${top}h${(columns.length - 1) * COLUMN}` }),
    columns.map(({ shapes }) => shapes),
    s(
      "g",
      { class: `node ${parent.role}`, "aria-hidden": "true" },
      s("rect", { x: 1, y: 1, width: COLUMN - 10, height, rx: 6 }),
      textLines(lines, TRUNK, 1 + height / 2),
    ),
  );
}

function column(children, x, top) {
  let bottom = top + 6;
  let y = top;
  const shapes = children.map(({ name, strength }) => {
    const lines = wrap(name, COLUMN - TRUNK - BRANCH - 14);
    const height = 5 + LINE_HEIGHT * lines.length;
    y = bottom + height / 2;
    bottom += height;
    const vars = strength === null ? {} : { strength };
    return s(
      "g",
      { vars },
      s("path", { class: "edge", d: `M${x} ${y}h${BRANCH - 6}` }),
      s("path", { class: "tip", d: `M${x + BRANCH - 7} ${y - 4}l7 4-7 4z` }),
      textLines(lines, x + BRANCH + 5, y),
    );
  });
  return { shapes: [s("path", { class: "edge", d: `M${x} ${top}V${y}` }), shapes], bottom };
}
