/** Recording the final diagnosis against the assessment on screen. */

import { sendFeedback } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { list } from "../shared/format.js";
import { nameIn, t } from "../shared/labels.js";
import { problem } from "../shared/problem.js";
import { button, notice, panel, select } from "../shared/widgets.js";

/** No diagnosis can have this id. */
const NONE = "\0";

export function confirmation(result) {
  const { assessment, card } = result;
  const outcome = h("div", { role: "status" });
  const showConfirmed = () => {
    const names = result.confirmed.map((id) => nameIn(card.diagnoses, id));
    fill(outcome, notice("done", t("confirm.done", { names: list(names) || t("confirm.none") })));
  };

  // Nothing is chosen to begin with: a default would count as agreeing with the model.
  let chosen = [];
  const send = async () => {
    const diagnoses = chosen.filter((id) => id !== NONE);
    try {
      result.confirmed = (await sendFeedback(assessment.id, diagnoses)).diagnoses;
      showConfirmed();
    } catch (error) {
      fill(outcome, problem(error, send));
    }
  };
  const submit = button(t("confirm.submit"), send, { disabled: true });
  const choose = (ids) => {
    chosen = ids;
    submit.disabled = !ids.length;
  };

  if (result.confirmed) showConfirmed();
  const ranked = assessment.diagnoses.map(({ id }) => [id, nameIn(card.diagnoses, id)]);
  const picker = assessment.exclusive ? oneOf(ranked, choose) : anyOf(ranked, choose);
  return panel(
    { title: t("confirm.title"), hint: t("confirm.hint"), class: "confirm" },
    h("div", { class: "stack" }, picker, submit, outcome),
  );
}

function oneOf(diagnoses, choose) {
  const options = [["", t("value.choose")], ...diagnoses, [NONE, t("confirm.none")]];
  return select(options, "", (id) => choose(id ? [id] : []), { "aria-label": t("confirm.title") });
}

function anyOf(diagnoses, choose) {
  const options = [...diagnoses, [NONE, t("confirm.none")]];
  const boxes = options.map(([value]) => h("input", { type: "checkbox", value }));
  const onchange = ({ target }) => {
    const excluded = (box) => (box.value === NONE) !== (target.value === NONE);
    for (const box of boxes.filter(excluded)) box.checked = false;
    choose(boxes.filter((box) => box.checked).map((box) => box.value));
  };
  return h(
    "div",
    { class: "checks", role: "group", "aria-label": t("confirm.title"), onchange },
    options.map(([, name], index) => h("label", {}, boxes[index], name)),
  );
}
