/** A case as the form holds it, and its conversion from an example and to a request. */

export const SECTIONS = [
  "chief_complaint",
  "present_illness",
  "past_history",
  "physical_exam",
  "supplementary_exam",
];

/** `findings` maps a finding's id to a list of its values' ids. An unknown one is not in it. */
export function emptyDraft() {
  return { age: "", sex: "", note: "", sections: {}, findings: new Map() };
}

export function draftOf(example, card) {
  const findings = new Map();
  for (const [name, given] of Object.entries(example.findings ?? {})) {
    if (given === null) continue;
    const finding = named(card.findings, name);
    findings.set(
      finding?.id ?? name,
      [given].flat().map((value) => valueId(finding, value)),
    );
  }
  return {
    age: String(example.patient?.age ?? ""),
    sex: example.patient?.sex ?? "",
    note: example.note ?? "",
    sections: { ...example.sections },
    findings,
  };
}

/** The findings that this model takes. The others stay in the draft, for a model that does. */
export function acceptedFindings(draft, card) {
  const accepted = card.findings.filter(({ id, values }) =>
    draft.findings.get(id)?.every((chosen) => values.some((value) => value.id === chosen)),
  );
  return new Map(accepted.map(({ id }) => [id, draft.findings.get(id)]));
}

/** The body of `POST /diagnose`. */
export function requestOf(draft, card) {
  return {
    model: card.name,
    patient: { age: draft.age === "" ? null : Number(draft.age), sex: draft.sex || null },
    findings: Object.fromEntries(acceptedFindings(draft, card)),
    note: draft.note,
    sections: Object.fromEntries(SECTIONS.map((name) => [name, draft.sections[name] ?? ""])),
  };
}

export function hasEvidence({ findings, note, sections }) {
  const texts = [note, ...Object.values(sections)];
  return Object.keys(findings).length > 0 || texts.some((text) => text.trim());
}

/** Every way to refer to a finding or value, in a form that ignores case and width. */
export function spellings({ id, name, name_en, name_zh, aliases }) {
  return [id, name, name_en, name_zh, ...aliases].filter(Boolean).map(fold);
}

export function fold(text) {
  return String(text).normalize("NFKC").toLowerCase().replaceAll("_", " ");
}

function named(items, spelling) {
  return (
    items.find(({ id }) => id === spelling) ??
    items.find((item) => spellings(item).includes(fold(spelling)))
  );
}

function valueId(finding, given) {
  if (!finding) return given;
  if (given === false) return finding.absent;
  if (given === true) return finding.values.find(({ id }) => id !== finding.absent).id;
  return named(finding.values, given)?.id ?? given;
}
