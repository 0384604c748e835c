/** Which diagnoses count as dangerous, and how they are marked. */

import { h } from "./dom.js";
import { t } from "./labels.js";
import { icon } from "./widgets.js";

const NOT_RULED_OUT = 0.02;

export function isDangerous({ severity }) {
  return severity === 1 || severity === 2;
}

/** Whether a ranked diagnosis must be shown whatever its rank. */
export function mustNotMiss(diagnosis) {
  return isDangerous(diagnosis) && diagnosis.probability >= NOT_RULED_OUT;
}

export function dangerBadge(diagnosis) {
  const attributes = { class: "badge danger", title: t("severity.explanation", diagnosis) };
  return isDangerous(diagnosis) && h("span", attributes, icon("danger"), t("severity.dangerous"));
}
