/** Each symptom's posterior, beside what each of its text classifiers made of the note. */

import { choices, hasFewValues, valueName } from "../assess/finding-control.js";
import { h } from "../shared/dom.js";
import { list, probability } from "../shared/format.js";
import { nameIn, nameOf, t } from "../shared/labels.js";
import { aside, bar, expandable, panel } from "../shared/widgets.js";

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
  // In a long list, settled symptoms and details such as a pain's site would crowd out the rest.
  const open = all.filter(
    (symptom) => hasFewValues(symptom.finding) && presence(symptom, symptom.finding) < SETTLED,
  );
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
      h("span", {}, assumption(output.given, card), " ", breakdown(output, finding)),
      bar(presence(output, finding)),
      h("span", { class: "number" }, probability(presence(output, finding))),
    );
  return h(
    "li",
    {},
    h(
      "div",
      { class: "posterior" },
      h("span", {}, h("strong", {}, nameOf(finding)), " ", !entered && breakdown(symptom, finding)),
      entered
        ? h("span", { class: "entered" }, t("symptoms.entered", { value: entered }))
        : [bar(value), h("b", { class: "number" }, probability(value))],
    ),
    classifiers.length > 1 && h("p", { class: "hint" }, t("symptoms.classifiers")),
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
    .map(([id, name]) => t("finding.with_value", { name, value: probability(probabilities[id]) }));
  return values.length > 1 && likeliest.length > 0 && aside(list(likeliest));
}

function assumption(given, card) {
  const named = [...card.diagnoses, ...card.findings, ...card.graph.nodes];
  const state = ([id, value]) => {
    const name = nameIn(named, id);
    if (value === "yes" || value === "no") return t(`symptoms.given.${value}`, { name });
    const values = named.find((item) => item.id === id)?.values ?? named;
    return t("finding.with_value", { name, value: nameIn(values, value) });
  };
  const states = Object.entries(given).map((pair) => h("span", { class: "state" }, state(pair)));
  return states.length ? states : t("symptoms.classifier");
}
