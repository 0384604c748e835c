/** What must be read before the differential: warnings, and dangers that are not ruled out. */

import { h } from "../shared/dom.js";
import { probability } from "../shared/format.js";
import { nameIn, t, term } from "../shared/labels.js";
import { mustNotMiss } from "../shared/severity.js";
import { notice } from "../shared/widgets.js";

export function alerts({ assessment, card }) {
  const dangers = assessment.diagnoses.filter(mustNotMiss);
  if (!assessment.warnings.length && !dangers.length) return null;
  const danger = ({ id, probability: value }) =>
    h("li", {}, nameIn(card.diagnoses, id), " ", h("b", {}, probability(value)));
  return h(
    "div",
    { class: "alerts", role: "alert" },
    assessment.warnings.map(warning),
    dangers.length > 0 &&
      notice("danger", h("strong", {}, t("severity.alert")), h("ul", {}, dangers.map(danger))),
  );
}

function warning({ code, message }) {
  return notice(
    code === "out_of_scope" ? "danger" : "warning",
    h("strong", {}, term("warning", code)),
    h("p", { lang: "en" }, message.replaceAll("`", "")),
  );
}
