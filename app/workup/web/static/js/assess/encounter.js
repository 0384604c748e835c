/** The case on screen, its model and its latest result. It lives in memory only. */

import { diagnose, getCard } from "../shared/api.js";
import { Problem } from "../shared/problem.js";
import { draftOf, emptyDraft, hasEvidence, requestOf } from "./draft.js";

export class Encounter {
  card = null;
  draft = emptyDraft();
  /** What was typed before an example or a new case replaced it, until the next edit. */
  replaced = null;
  /** `{ request, card, assessment, time, confirmed }`: an answer with what it answers. */
  result = null;
  /** `{ error, retry }` of the latest request, if it failed. */
  failure = null;
  busy = false;
  /** Called with the part that changed: "case", "edit" or "result". */
  onChange = () => {};

  #turn = 0;
  #edited = false;
  #choosing = null;

  get request() {
    return requestOf(this.draft, this.card);
  }

  /** Whether the result is for anything other than what the form now holds. */
  get stale() {
    return !!this.result && JSON.stringify(this.result.request) !== JSON.stringify(this.request);
  }

  edit(change) {
    change(this.draft);
    this.#edited = true;
    this.replaced = null;
    this.onChange("edit");
  }

  /** Give a finding its values. None makes it unknown. */
  setFinding(id, values) {
    this.edit(({ findings }) => (values.length ? findings.set(id, values) : findings.delete(id)));
  }

  async chooseModel(name) {
    this.result = null;
    const keep = (card) => (this.card = card);
    const choosing = this.#request(getCard(name), keep, () => this.chooseModel(name));
    this.#choosing = choosing;
    await choosing;
    if (this.#choosing !== choosing) return;
    this.#choosing = null;
    this.onChange("case");
  }

  loadExample(example) {
    this.#replace(draftOf(example, this.card));
    return this.assess();
  }

  clear() {
    this.#replace(emptyDraft());
  }

  undo() {
    const typed = this.replaced;
    this.replaced = null;
    this.#replace(typed);
    this.#edited = true;
  }

  /** Resolve to whether this call's answer became the result. */
  async assess() {
    if (this.#choosing && !(await this.#choosing)) return false;
    const keep = (result) => {
      const retrained = result.card !== this.card;
      Object.assign(this, { result, card: result.card });
      if (retrained) this.onChange("case");
    };
    return this.#request(answer(this.request, this.card), keep, () => this.assess());
  }

  #replace(draft) {
    if (this.#edited) this.replaced = this.draft;
    this.#edited = false;
    this.#turn++;
    Object.assign(this, { draft, result: null, failure: null, busy: false });
    this.onChange("case");
    this.onChange("result");
  }

  /** Only the latest request counts, in whatever order the answers arrive. */
  async #request(pending, keep, retry) {
    const turn = ++this.#turn;
    Object.assign(this, { busy: true, failure: null });
    this.onChange("result");
    const [{ status, value, reason }] = await Promise.allSettled([pending]);
    if (turn !== this.#turn) return false;
    if (status === "fulfilled") keep(value);
    else this.failure = { error: reason, retry };
    this.busy = false;
    this.onChange("result");
    return !this.failure;
  }
}

/** A model may have been retrained since its card was fetched: the answer gets the one it fits. */
async function answer(request, knownCard) {
  if (!hasEvidence(request)) throw new Problem("empty");
  const assessment = await diagnose(request);
  const { name, version } = assessment.model;
  const card = version === knownCard.version ? knownCard : await getCard(`${name}@${version}`);
  return { request, card, assessment, time: new Date() };
}
