/** The text as it was sent, with its highlights and the findings read in it. */

import { fill, h } from "../shared/dom.js";
import { list, share } from "../shared/format.js";
import { languageTag, nameIn, t } from "../shared/labels.js";
import { legend, panel, table } from "../shared/widgets.js";
import { segments } from "./segments.js";

export function annotatedText({ request, assessment, card }) {
  const { mentions, highlights, diagnoses } = assessment;
  const fields = Object.entries({ note: request.note, ...request.sections });
  const texts = fields.filter(([, text]) => text.trim());
  if (!texts.length) return null;
  const spans = [...withoutFamilyHistory(mentions), ...highlights];
  const passage = ([name, text]) => {
    const pieces = segments(
      text,
      spans.filter(({ section }) => section === name),
    );
    return [
      name !== "note" && h("h3", {}, t(`section.${name}`)),
      h(
        "p",
        { class: "passage", lang: languageTag(card.language) },
        pieces.map((each) => piece(each, card)),
      ),
    ];
  };
  const leading = nameIn(card.diagnoses, diagnoses[0].id);
  const scrolling = {
    class: "passages",
    tabindex: 0,
    role: "group",
    "aria-label": t("section.note"),
  };
  return panel(
    { title: t("note.title"), class: "note" },
    h("div", scrolling, texts.map(passage)),
    highlights.length > 0 && legend(["highlight", t("note.highlight", { name: leading })]),
    mentions.length > 0 && mentionList(mentions, card),
  );
}

/** "Mother has asthma" affirms a family history, but must not look like the patient's. */
function withoutFamilyHistory(mentions) {
  const ending = ({ section, end }) => `${section} ${end}`;
  const others = new Set(mentions.filter(({ status }) => status === "other_person").map(ending));
  return mentions.filter((mention) => mention.status !== "present" || !others.has(ending(mention)));
}

/** A highlight is a background and a mention is a line and a tag, so that both can show at once. */
function piece({ text, end, spans }, card) {
  const mentions = spans.filter((span) => span.status);
  const weights = spans.filter((span) => span.method).map(({ weight }) => weight);
  let content = text;
  if (mentions.length) {
    const { status } = mentions.find((mention) => mention.status !== "present") ?? mentions[0];
    const ending = mentions.find((mention) => mention.end === end && mention.status !== "present");
    const tag = ending && t(`status.${ending.status}`);
    const title = list(mentions.map(({ concept }) => nameIn(card.findings, concept)));
    content = h("span", { class: `mention ${status}`, "data-tag": tag, title }, content);
  }
  return weights.length ? h("mark", { vars: { weight: Math.max(...weights) } }, content) : content;
}

/** The table is drawn when it is opened: a long note has thousands of mentions. */
function mentionList(mentions, card) {
  const weighted = mentions.some(({ weight }) => weight !== null);
  const headings = ["words", "finding", "status", "cue", ...(weighted ? ["attention"] : [])];
  const row = ({ text, concept, status, cue, weight }) => [
    text,
    nameIn(card.findings, concept),
    t(`status.${status}`),
    cue,
    ...(weighted ? [weight === null ? null : share(weight)] : []),
  ];
  const content = h("div");
  const ontoggle = () =>
    fill(
      content,
      table(
        headings.map((name) => t(`note.${name}`)),
        mentions.map(row),
        [4],
      ),
    );
  const summary = h("summary", {}, t("note.mentions", { count: mentions.length }));
  return h("details", { ontoggle }, summary, content);
}
