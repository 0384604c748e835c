/** What speaks for and against one diagnosis. */

import { valueName } from "../assess/finding-control.js";
import { h } from "../shared/dom.js";
import { oddsFactor } from "../shared/format.js";
import { nameIn, t, term } from "../shared/labels.js";
import { aside } from "../shared/widgets.js";

/** A smaller effect would be shown as a factor of 1. */
const LEAST_EFFECT = 0.05;

export function evidence(diagnosis, card) {
  if (!diagnosis.evidence.length) return null;
  const side = (name, sign) => {
    const items = diagnosis.evidence.filter(({ effect }) => effect * sign >= LEAST_EFFECT);
    return h(
      "div",
      { class: name },
      h("h3", {}, t(`evidence.${name}`)),
      items.length
        ? h(
            "ul",
            {},
            items.map((item) => reason(item, card)),
          )
        : h("p", { class: "hint" }, t("evidence.none")),
    );
  };
  return h("div", { class: "evidence" }, side("for", 1), side("against", -1));
}

function reason({ finding: id, value, source, effect }, card) {
  const finding = card.findings.find((candidate) => candidate.id === id);
  const name = nameIn(card.findings, id);
  const stated = t("finding.with_value", { name, value: valueName(finding, value) });
  const origin = source !== "note" && aside(term("source", source));
  return h(
    "li",
    {},
    h("b", { class: "factor" }, oddsFactor(effect)),
    h("span", {}, value === "yes" ? name : stated, " ", origin),
  );
}
