/** The form that holds the case. */

import { fill, h } from "../shared/dom.js";
import { languageTag, t } from "../shared/labels.js";
import { button, field, notice, select } from "../shared/widgets.js";
import { SECTIONS } from "./draft.js";
import { findingsEditor } from "./findings.js";

/** Return the form, and a function that brings it up to date after a change to the encounter. */
export function caseForm(encounter, models, { onAssess, onExample }) {
  const names = [...new Set([...models, encounter.card].map(({ name }) => name))];
  const model = select(
    names.map((name) => [name, name]),
    "",
    (name) => encounter.chooseModel(name),
  );
  const about = h("div", { class: "stack" });
  const fields = h("div", { class: "stack" });
  const undo = h("div", { role: "status" });
  const onsubmit = (event) => {
    event.preventDefault();
    onAssess();
  };
  const onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  };
  // Browsers save form fields to disk, and some send them to a spelling service.
  const privately = { autocomplete: "off", spellcheck: "false" };
  const form = h(
    "form",
    { class: "case panel", "aria-label": t("case.title"), ...privately, onsubmit, onkeydown },
    h("div", { class: "stack" }, field(t("case.model"), model), about, undo, fields),
    h(
      "div",
      { class: "actions" },
      h("button", { class: "primary", title: t("case.shortcut") }, t("case.assess")),
      button(t("case.clear"), () => encounter.clear()),
    ),
  );

  let described = null;
  const update = (part) => {
    const { card, replaced } = encounter;
    fill(undo, replaced && undoOffer(encounter, model));
    if (part !== "case") return;
    model.value = card.name;
    if (described !== card) fill(about, modelSummary(card), examples(card, onExample));
    described = card;
    fill(fields, patientFields(encounter), textFields(encounter), findingsEditor(encounter));
  };
  return { form, update };
}

function modelSummary({ name, description }) {
  const link = h("a", { href: `#/models/${name}` }, t("case.card"));
  return h("p", { class: "hint" }, h("span", { lang: "en" }, description.summary), " ", link);
}

function examples(card, onExample) {
  const buttons = Object.entries(card.description.examples).map(([title, example]) =>
    button(title, () => onExample(example), { class: "pill" }),
  );
  if (!buttons.length) return null;
  return h(
    "fieldset",
    {},
    h("legend", {}, t("case.examples")),
    h("div", { class: "chips" }, buttons),
  );
}

function undoOffer(encounter, nextFocus) {
  const undo = () => {
    encounter.undo();
    nextFocus.focus();
  };
  return notice("info", t("case.replaced"), " ", button(t("case.undo"), undo, { class: "link" }));
}

/** Whatever will be sent stays in view, even for a model that has no use for it. */
function patientFields(encounter) {
  const { card, draft } = encounter;
  if (!card.uses_patient && !draft.age && !draft.sex) return null;
  const oninput = ({ target }) => encounter.edit(() => (draft.age = target.value));
  const age = h("input", {
    type: "number",
    min: 0,
    max: 130,
    step: "any",
    value: draft.age,
    oninput,
  });
  const sexes = ["female", "male", "other"].map((sex) => [sex, t(`sex.${sex}`)]);
  const setSex = (sex) => encounter.edit(() => (draft.sex = sex));
  const sex = select([["", t("value.unknown")], ...sexes], draft.sex, setSex);
  return h("div", { class: "pair" }, field(t("case.age"), age), field(t("case.sex"), sex));
}

function textFields(encounter) {
  const { card, draft } = encounter;
  const area = (owner, name, attributes) => {
    const oninput = ({ target }) => encounter.edit(() => (owner[name] = target.value));
    const lang = languageTag(card.language);
    return field(
      t(`section.${name}`),
      h("textarea", { lang, oninput, ...attributes }, owner[name]),
    );
  };
  const placeholder = t(`case.note.${card.language ?? "none"}`);
  return [
    area(draft, "note", { class: "note-input", placeholder }),
    h(
      "details",
      { class: "sections", open: Object.values(draft.sections).some(Boolean) },
      h("summary", {}, t("case.sections")),
      h(
        "div",
        { class: "stack" },
        SECTIONS.map((name) => area(draft.sections, name)),
      ),
    ),
  ];
}
