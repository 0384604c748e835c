/** The result, under a line that says which model gave it and whether it still fits the case. */

import { announce, fill, h } from "../shared/dom.js";
import { clockTime, probability } from "../shared/format.js";
import { nameIn, t } from "../shared/labels.js";
import { problem } from "../shared/problem.js";
import { button, icon } from "../shared/widgets.js";
import { alerts } from "./alerts.js";
import { confirmation } from "./confirm.js";
import { differential } from "./differential.js";
import { nextFindings } from "./next.js";
import { annotatedText } from "./note.js";
import { symptoms } from "./symptoms.js";

export function resultPane(encounter, { onAssess, onAnswer }) {
  const head = h("div", { class: "result-head", tabindex: -1 });
  const trouble = h("div");
  const body = h("div", { class: "result-body" });
  const pane = h(
    "section",
    { class: "result", "aria-label": t("result.title") },
    head,
    trouble,
    body,
  );
  const shown = {};

  const assess = () => {
    head.focus();
    onAssess();
  };

  function update() {
    const { result, failure, busy, stale } = encounter;
    const state = busy ? "busy" : stale ? "stale" : result ? "current" : "empty";
    if (state !== pane.dataset.state || result !== shown.result) {
      fill(head, headline(state, result, assess));
      if (state === "stale") announce(t("result.stale"));
      if (state === "current" && result !== shown.result) announce(summary(result));
    }
    if (failure !== shown.failure) fill(trouble, failure && problem(failure.error, failure.retry));
    if (result !== shown.result) fill(body, result ? parts(result, onAnswer) : welcome());
    Object.assign(shown, { result, failure });
    pane.dataset.state = state;
    body.inert = stale;
  }

  /** Bring the outcome into view, where it is below the form or scrolled away. */
  async function reveal(pending) {
    await pending;
    const { top } = pane.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) pane.scrollIntoView();
  }

  /** The answered question is gone, so the keyboard goes on from the next ones. */
  function focusNextFindings() {
    (body.querySelector(".next h2") ?? head).focus({ preventScroll: true });
  }

  return { pane, update, reveal, focusNextFindings };
}

function headline(state, result, assess) {
  if (state === "empty") return null;
  if (state === "busy") return h("p", {}, t("result.busy"));
  if (state === "stale") {
    return [h("p", {}, icon("warning"), t("result.stale")), button(t("result.again"), assess)];
  }
  const { name, version } = result.assessment.model;
  return [
    h(
      "p",
      {},
      t("result.from"),
      h("a", { href: `#/models/${name}@${version}` }, name),
      h("span", { class: "hint" }, t("result.version", { version, time: clockTime(result.time) })),
    ),
  ];
}

function summary({ assessment, card }) {
  const [first] = assessment.diagnoses;
  const name = nameIn(card.diagnoses, first.id);
  return t("result.summary", { name, probability: probability(first.probability) });
}

function parts(result, onAnswer) {
  const main = [differential(result)];
  const side = [nextFindings(result, onAnswer), symptoms(result)].filter(Boolean);
  (side.length ? main : side).push(annotatedText(result));
  side.push(confirmation(result));
  return [
    alerts(result),
    h(
      "div",
      { class: "columns" },
      [main, side].map((column) => h("div", { class: "stack" }, column)),
    ),
  ];
}

function welcome() {
  const step = (name) =>
    h("li", {}, h("strong", {}, t(`welcome.${name}`)), h("p", {}, t(`welcome.${name}.detail`)));
  return h(
    "div",
    { class: "welcome" },
    h("h2", {}, t("welcome.title")),
    h("ol", {}, ["enter", "read", "refine"].map(step)),
  );
}
