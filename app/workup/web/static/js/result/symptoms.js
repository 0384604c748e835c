/** Each symptom's posterior, beside what each of its text classifiers made of the note. */

import { choices, valueName } from "../assess/finding-control.js";
import { h } from "../shared/dom.js";
import { list, probability } from "../shared/format.js";
import { nameIn, nameOf, t } from "../shared/labels.js";
import { bar, expandable, panel } from "../shared/widgets.js";

const LEADING = 6;
const SETTLED = 0.99;
const MOST_VALUES = 3;
const LEAST_VALUE = 0.01;

export function symptoms({ assessment, card }) {
  const findings = new Map(card.findings.map((finding) => [finding.id, finding]));
  const all = assessment.symptoms
    .filter(({ id }) => findings.get(id)?.absent)
    .map((symptom) => ({ ...symptom, finding: findings.get(symptom.id) }))
    .sort((a, b) => presence(b, b.finding) - presence(a, a.finding));
  if (!all.length) return null;
  // Of a long list, those that the case itself has settled would crowd out the rest.
  const open = all.filter((symptom) => presence(symptom, symptom.finding) < SETTLED);
  const leading = all.length > LEADING ? open.slice(0, LEADING) : all;
  const draw = (symptom) => row(symptom, card);
  return panel(
    { title: t("symptoms.title"), hint: t("symptoms.hint"), class: "symptoms" },
    expandable(h("ul", { class: "rows" }), leading, all, draw),
  );
}

function presence({ probabilities }, finding) {
  return 1 - probabilities[finding.absent];
}

function row(symptom, card) {
  const { finding, observed, classifiers } = symptom;
  const entered = observed && list([observed].flat().map((id) => valueName(finding, id)));
  const value = presence(symptom, finding);
  const classifier = (output) =>
    h(
      "div",
      { class: "classifier" },
      h("span", {}, assumption(output.given, card)),
      bar(presence(output, finding)),
      h("span", { class: "number" }, probability(presence(output, finding))),
      breakdown(output, finding),
    );
  return h(
    "li",
    {},
    h(
      "div",
      { class: "posterior" },
      h("strong", {}, nameOf(finding)),
      entered
        ? h("span", { class: "entered" }, t("symptoms.entered", { value: entered }))
        : [
            bar(value),
            h("b", { class: "number" }, probability(value)),
            breakdown(symptom, finding),
          ],
    ),
    classifiers.map(classifier),
  );
}

/** The likeliest values of a symptom that can be present in more than one way. */
function breakdown({ probabilities }, finding) {
  const values = choices(finding).filter(([id]) => id !== finding.absent);
  const likeliest = values
    .filter(([id]) => probabilities[id] >= LEAST_VALUE)
    .sort(([a], [b]) => probabilities[b] - probabilities[a])
    .slice(0, MOST_VALUES)
    .map(([id, name]) => `${name}: ${probability(probabilities[id])}`);
  return values.length > 1 && likeliest.length > 0 && h("small", {}, likeliest.join(" · "));
}

function assumption(given, card) {
  const named = [...card.diagnoses, ...card.findings, ...card.graph.nodes];
  const state = ([id, value]) => {
    const name = nameIn(named, id);
    if (value === "yes") return name;
    if (value === "no") return t("symptoms.without", { name });
    return `${name} (${nameIn(named.find((item) => item.id === id)?.values ?? named, value)})`;
  };
  const states = Object.entries(given).map(state);
  return states.length ? t("symptoms.given", { states: list(states) }) : t("symptoms.classifier");
}
