/** The API key: asked for when the server wants one, and kept for this tab only. */

import { h } from "./dom.js";
import { t } from "./labels.js";
import { button, field, notice } from "./widgets.js";

const STORAGE_KEY = "workup.key";

export const keyEvents = new EventTarget();

export function currentKey() {
  return sessionStorage.getItem(STORAGE_KEY);
}

/** Drop the key and, by reloading, everything that was seen with it. */
export function forgetKey() {
  sessionStorage.removeItem(STORAGE_KEY);
  location.reload();
}

let asking = null;

/** Resolve to whether a key was entered. Callers that ask at the same time share one dialog. */
export function askForKey(complaint) {
  asking ??= new Promise((resolve) => showDialog(complaint, resolve)).finally(() => {
    asking = null;
  });
  return asking;
}

function showDialog(complaint, resolve) {
  const input = h("input", {
    type: "password",
    autocomplete: "off",
    required: true,
    pattern: String.raw`\s*[!-~]+\s*`, // Anything else cannot travel in a header.
  });
  const onsubmit = (event) => {
    event.preventDefault();
    sessionStorage.setItem(STORAGE_KEY, input.value.trim());
    keyEvents.dispatchEvent(new Event("change"));
    dialog.close("entered");
  };
  const onclose = () => {
    dialog.remove();
    resolve(dialog.returnValue === "entered");
  };
  const dialog = h(
    "dialog",
    { "aria-labelledby": "key-title", onclose },
    h(
      "form",
      { class: "stack", onsubmit },
      h("h2", { id: "key-title" }, t("key.title")),
      h("p", { class: "hint" }, t("key.explanation")),
      complaint && h("div", { role: "alert" }, notice("warning", complaint)),
      field(t("key.label"), input),
      h(
        "div",
        { class: "actions" },
        h("button", { class: "primary" }, t("key.submit")),
        button(t("key.cancel"), () => dialog.close()),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}
