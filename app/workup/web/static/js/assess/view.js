/** The main view: a case on one side and its result on the other. */

import { resultPane } from "../result/pane.js";
import { getCard, getModels } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { language, t } from "../shared/labels.js";
import { Encounter } from "./encounter.js";
import { caseForm } from "./form.js";

/** The case outlasts a visit to another view and a change of language, but not a reload. */
const encounter = new Encounter();
let listing = null;

/** Have the view open on this model. */
export function useModel(name) {
  return encounter.chooseModel(name);
}

export async function assessView() {
  listing ??= await getModels();
  const { models, defaults } = listing;
  const first = models.find(({ name }) => name === defaults[language]) ?? models[0];
  encounter.card ??= await getCard(first.name);

  const result = resultPane(encounter, {
    async onAnswer(id, values) {
      encounter.setFinding(id, values);
      encounter.onChange("case");
      if (await encounter.assess()) result.focusNextFindings();
    },
  });
  const { form, update } = caseForm(encounter, models, {
    onAssess: () => result.reveal(encounter.assess()),
    onExample: (example) => result.reveal(encounter.loadExample(example)),
  });
  encounter.onChange = (part) => {
    update(part);
    result.update();
  };
  encounter.onChange("case");
  const title = h("h1", { class: "visually-hidden" }, t("nav.assess"));
  return h("div", { class: "assess" }, title, form, result.pane);
}
