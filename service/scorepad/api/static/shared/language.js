// The language of the page. Texts are written in English, and looked up by that in languages/<code>.json.

/** @import { Child } from "./child.d.ts" */

/** @typedef {Partial<Record<Intl.LDMLPluralRule, string>>} PluralForms */

// A browser cannot list a folder, so a test holds this to the catalogues.
export const LANGUAGES = ["en", "de", "es", "fr", "nl", "sv"];

const CHOICE_KEY = "scorepad.language";
const TRANSLATED_ATTRIBUTES = ["alt", "aria-label", "label", "placeholder", "title"];
const PLACEHOLDER = /\{(\w+)\}/;

/** The code of the language that the page speaks, as the API takes it in `lang`. */
export const language =
  [chosenLanguage(), ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0])].find((code) =>
    LANGUAGES.includes(code),
  ) ?? "en";

/** The locale for numbers, dates and lists. */
export const locale = language === "en" ? "en-GB" : language;

/** @type {Map<string, string | PluralForms>} */
let catalogue = new Map();

function chosenLanguage() {
  try {
    return localStorage.getItem(CHOICE_KEY) ?? "";
  } catch {
    return "";
  }
}

/**
 * Keeps the choice, and loads the page anew. It throws if the browser keeps nothing, or the service is out of reach.
 * @param {string} code
 */
export async function switchTo(code) {
  await fetch(".", { cache: "no-store" }); // with no connection, a reload would leave no page at all
  localStorage.setItem(CHOICE_KEY, code);
  location.reload();
}

export async function loadCatalogue() {
  if (language === "en") return;
  const response = await fetch(`static/languages/${language}.json`);
  catalogue = new Map(Object.entries(await response.json()));
  document.documentElement.lang = language;
}

/**
 * Returns the text in the page's language, with each `{placeholder}` filled in.
 * @param {string} english A plain string literal, so that the test of the catalogues finds it.
 * @param {Record<string, string | number>} values
 */
export const t = (english, values = {}) => withValues(translated(english), values).join("");

/**
 * Returns the same as `t`, but in parts, so that a placeholder may stand for an element.
 * @param {string} english
 * @param {Record<string, Child>} values
 * @returns {Child[]}
 */
export const tParts = (english, values) => withValues(translated(english), values);

/**
 * Returns the form of a text that suits the number, which fills `{count}`.
 * @param {number} count
 * @param {string} one
 * @param {string} other It is the key in the catalogues.
 * @param {Record<string, string | number>} values
 */
export function plural(count, one, other, values = {}) {
  const entry = catalogue.get(other);
  /** @type {PluralForms} */
  const forms = typeof entry === "object" ? entry : { one, other };
  const form = forms[new Intl.PluralRules(locale).select(count)] ?? forms.other ?? other;
  return withValues(form, { ...values, count: count.toLocaleString(locale) }).join("");
}

/**
 * Translates each text, and each attribute that people read, but for those within `translate="no"`.
 * @param {ParentNode} root
 */
export function translateMarkup(root) {
  for (const node of root.childNodes) {
    if (node instanceof Text) {
      node.data = node.data.replace(/\S(.*\S)?/s, (text) => translated(text.replace(/[ \n]+/g, " ")));
    } else if (node instanceof Element && node.getAttribute("translate") !== "no") {
      for (const attribute of node.attributes) {
        if (TRANSLATED_ATTRIBUTES.includes(attribute.name)) attribute.value = translated(attribute.value);
      }
      translateMarkup(node instanceof HTMLTemplateElement ? node.content : node);
    }
  }
}

/**
 * Returns a text that the page does not itself hold, such as a game's summary, translated if the catalogue has it.
 * @param {string} english
 */
export function translated(english) {
  const entry = catalogue.get(english);
  return typeof entry === "string" && entry ? entry : english;
}

/**
 * @template Value
 * @param {string} text
 * @param {Record<string, Value>} values
 */
const withValues = (text, values) => text.split(PLACEHOLDER).map((part, index) => (index % 2 ? values[part] : part));
