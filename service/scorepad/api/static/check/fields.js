// Fields in a report. What is typed into one outlives a redrawing and a reload, until it is taken.
import { element } from "../shared/elements.js";
import { session } from "./session.js";

/** @import { Attributes } from "../shared/elements.js" */

/** @param {string} key */
const draftKey = (key) => `scorepad.check.typed ${key}`;

/** @param {HTMLInputElement | HTMLSelectElement} field */
export const forgetDraft = (field) => session.set(draftKey(String(field.dataset.key)), null);

/**
 * Returns the field, with whatever was entered under this key and not yet taken.
 * @template {HTMLInputElement | HTMLSelectElement} Field
 * @param {string} key
 * @param {Field} field
 */
export function drafted(key, field) {
  const draft = session.get(draftKey(key));
  const isOffered = field instanceof HTMLInputElement || [...field.options].some(({ value }) => value === draft);
  if (draft !== null && isOffered) field.value = draft;
  field.dataset.key = key;
  field.addEventListener("input", () => session.set(draftKey(key), field.value));
  return field;
}

/**
 * Returns a field whose text is taken on Enter, or when the person moves on to something else.
 * @param {string} key
 * @param {string} value
 * @param {(text: string) => unknown} take It returns a sentence if it refuses the text.
 * @param {Attributes} attributes
 */
export function textField(key, value, take, attributes) {
  const usual = { value, maxlength: 100, autocomplete: "off", spellcheck: "false", enterkeyhint: "done" };
  const field = drafted(key, element("input", { ...usual, ...attributes }));
  let taken = value;
  const finish = () => {
    const text = field.value.trim();
    const refusal = text === taken ? null : take(text);
    if (typeof refusal === "string") {
      field.setCustomValidity(refusal);
      field.ariaInvalid = "true";
    } else {
      taken = text;
      forgetDraft(field);
    }
  };
  field.addEventListener("input", () => {
    field.setCustomValidity("");
    field.ariaInvalid = null;
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    finish();
    field.reportValidity();
  });
  field.addEventListener("blur", () => {
    // A field also loses the focus when it is redrawn, and when its window does. The text may be half typed then.
    if (field.closest("[data-redrawing]") || document.activeElement === field) return;
    finish();
    field.title = field.validationMessage;
  });
  return field;
}

/**
 * @param {string} label
 * @param {HTMLElement} field
 */
export const labelled = (label, field) => element("label", { class: "field" }, element("span", {}, label), field);
