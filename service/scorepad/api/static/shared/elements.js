// Building the page.
import { locale, t } from "./language.js";

/** @import { Child } from "./child.d.ts" */

/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Attributes */

/**
 * Returns the first element that the selector matches. It throws if there is none of that kind.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @param {ParentNode} within
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof kind) return found;
  throw new TypeError(`The page has no ${kind.name} at ${selector}.`);
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * Returns a new element. Strings are appended as text nodes, never as markup, so names from a file stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const element = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {Child} label
 * @param {() => void} onclick
 * @param {Attributes} [attributes]
 */
export const button = (label, onclick, attributes) =>
  element("button", { type: "button", onclick, ...attributes }, label);

/**
 * @param {Element} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...flattened(children));
}

/**
 * @template {Element} Kind
 * @param {Kind} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (isGiven(value)) node.setAttribute(name, value === true ? "" : String(value));
  }
  fill(node, children);
  return node;
}

/** @type {(child: Child) => (Node | string)[]} */
function flattened(child) {
  if (Array.isArray(child)) return child.flatMap(flattened);
  return isGiven(child) ? [child] : [];
}

/**
 * @template Value
 * @param {Value} value
 * @returns {value is Exclude<Value, null | undefined | false>}
 */
const isGiven = (value) => value !== null && value !== undefined && value !== false;

/**
 * @param {string} text
 * @param {() => void} onRemove
 */
export const chip = (text, onRemove) =>
  element(
    "li",
    {},
    element("span", {}, text),
    button("×", onRemove, { "aria-label": t("Remove {name}", { name: text }) }),
  );

/**
 * Calls `take` whenever files are chosen in the field of that id.
 * @param {string} id
 * @param {(files: File[]) => void} take
 */
export function onFilesChosen(id, take) {
  const input = find(`#${id}`, HTMLInputElement);
  input.addEventListener("change", () => {
    if (input.files?.length) take([...input.files]);
    input.value = ""; // so that the same file, once mended, can be chosen again
  });
}

/** @param {string} text */
export const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(locale).format(items);
