/** The ranked diagnoses, as bars against their priors. */

import { h } from "../shared/dom.js";
import { probability } from "../shared/format.js";
import { nameIn, t } from "../shared/labels.js";
import { dangerBadge, isDangerous, mustNotMiss } from "../shared/severity.js";
import { bar, expandable, legend, panel } from "../shared/widgets.js";
import { evidence } from "./evidence.js";

const LEADING = 5;
const MOST_ALL_OPEN = 2;

export function differential({ assessment, card }) {
  const { diagnoses, exclusive, warnings } = assessment;
  const leading = diagnoses.filter((diagnosis, index) => index < LEADING || mustNotMiss(diagnosis));
  const draw = (diagnosis) => row(diagnosis, diagnoses.indexOf(diagnosis) + 1, card);
  const unreliable = warnings.some(({ code }) => code === "out_of_scope");
  return panel(
    {
      title: t("differential.title"),
      hint: t(exclusive ? "differential.exclusive" : "differential.separate", {
        count: diagnoses.length,
      }),
      class: unreliable ? "differential unreliable" : "differential",
    },
    legend(
      ["fill", t("differential.probability")],
      ["mark", t("differential.prior_key")],
      ["odds", t("evidence.hint")],
    ),
    expandable(h("ol"), leading, diagnoses, draw),
  );
}

function row(diagnosis, rank, card) {
  const line = [
    h("span", { class: "rank" }, rank),
    h(
      "span",
      { class: "label" },
      h("span", { class: "name" }, nameIn(card.diagnoses, diagnosis.id)),
      diagnosis.icd10 && h("span", { class: "code" }, diagnosis.icd10),
      dangerBadge(diagnosis),
    ),
    h("span", { class: "probability" }, probability(diagnosis.probability)),
    bar(diagnosis.probability, diagnosis.prior),
    h("span", { class: "prior" }, t("differential.prior", { prior: probability(diagnosis.prior) })),
  ];
  const open = rank === 1 || card.diagnoses.length <= MOST_ALL_OPEN;
  const reasons = evidence(diagnosis, card);
  return h(
    "li",
    { class: isDangerous(diagnosis) && "dangerous" },
    reasons
      ? h("details", { open }, h("summary", { class: "line" }, line), reasons)
      : h("div", { class: "line" }, line),
  );
}
