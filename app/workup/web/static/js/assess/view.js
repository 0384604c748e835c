/** The main view: a case on one side and its result on the other. */

import { resultPane } from "../result/pane.js";
import { getCard, getModels } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { language, t } from "../shared/labels.js";
import { Encounter } from "./encounter.js";
import { caseForm } from "./form.js";

/** The case outlasts a visit to another view and a change of language, but not a reload. */
const encounter = new Encounter();
let opening = null;

/** Have the view open on this model. */
export function useModel(name) {
  return encounter.chooseModel(name);
}

/** Fetch the list of models, and start on the server's default for the page's language. */
async function open() {
  const { models, defaults } = await getModels();
  const first = models.find(({ name }) => name === defaults[language]) ?? models[0];
  const card = encounter.card ?? (await getCard(first.name));
  encounter.card ??= card;
  return models;
}

export async function assessView() {
  opening ??= open().catch((error) => {
    opening = null;
    throw error;
  });
  const models = await opening;
  const result = resultPane(encounter, {
    onAssess: () => form.requestSubmit(),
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
