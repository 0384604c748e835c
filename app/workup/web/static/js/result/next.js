/** The unknown findings that would tell the most, each ready to be answered. */

import { choices, findingControl, hasFewValues } from "../assess/finding-control.js";
import { h } from "../shared/dom.js";
import { number } from "../shared/format.js";
import { language, nameOf, t } from "../shared/labels.js";
import { button, expandable, panel } from "../shared/widgets.js";

const LEADING = 3;
/** The least information, in bits, that earns each word. A yes or a no holds one bit at most. */
const YIELDS = { high: 0.25, moderate: 0.05, low: -Infinity };

export function nextFindings({ assessment, card }, onAnswer) {
  const suggestions = assessment.next_findings;
  if (!suggestions.length) return null;
  const draw = ({ id, information }) => {
    const finding = card.findings.find((candidate) => candidate.id === id);
    const level = Object.keys(YIELDS).find((name) => information >= YIELDS[name]);
    const title = t("next.explanation", { bits: number(information, 3) });
    return h(
      "div",
      { role: "group", "aria-label": nameOf(finding) },
      h(
        "div",
        { class: "spread" },
        h("strong", {}, nameOf(finding)),
        h("span", { class: `badge ${level}`, title }, t(`next.${level}`)),
      ),
      language === card.language && finding.question && h("p", { class: "hint" }, finding.question),
      answers(finding, (values) => onAnswer(id, values)),
    );
  };
  return panel(
    { title: t("next.title"), hint: t("next.hint"), class: "next" },
    expandable(h("div", { class: "rows" }), suggestions.slice(0, LEADING), suggestions, draw),
  );
}

function answers(finding, answer) {
  if (hasFewValues(finding)) {
    const buttons = choices(finding).map(([id, label]) => button(label, () => answer([id])));
    return h("div", { class: "chips" }, buttons);
  }
  let chosen = [];
  const apply = button(t("next.apply"), () => answer(chosen), { disabled: true });
  const control = findingControl(finding, [], (values) => {
    chosen = values;
    apply.disabled = !values.length;
  });
  return h("div", { class: "chips" }, control, apply);
}
