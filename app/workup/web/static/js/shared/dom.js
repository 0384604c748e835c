/** Building elements. Strings only ever become text nodes, so markup in a note stays text. */

const SVG = "http://www.w3.org/2000/svg";

/**
 * Make an element. `on…` attributes are listeners, `vars` sets CSS custom properties, and an
 * attribute or child that is false, null or undefined is left out.
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** The same as `h`, for SVG. */
export function s(tag, attributes = {}, ...children) {
  return build(document.createElementNS(SVG, tag), attributes, children);
}

/** Replace an element's children. */
export function fill(element, ...children) {
  element.replaceChildren();
  return build(element, {}, children);
}

function build(element, { vars = {}, ...attributes }, children) {
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isGiven(value)) element.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children.flat(Infinity)) if (isGiven(child)) element.append(child);
  return element;
}

function isGiven(value) {
  return value !== false && value !== null && value !== undefined;
}

let lastId = 0;

export function uniqueId() {
  return `e${++lastId}`;
}

/** Tell a screen reader what has just happened. */
export function announce(message) {
  fill(document.getElementById("announcer"), h("p", {}, message));
}
