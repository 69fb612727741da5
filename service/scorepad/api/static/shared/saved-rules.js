// The house rules that are saved in this browser. Each set is known by its name.
import { t } from "./language.js";
import { onChangeElsewhere, remove, StoredList } from "./storage.js";
import { isSame } from "./values.js";

/** @import { Definition, Variant } from "contract" */

/** @typedef {Definition & {name: string}} NamedRules */

const KEY = "scorepad.house-rules";
const MOST_FORMER_VERSIONS = 20;

/** @param {NamedRules} definition */
const hasAName = (definition) => definition.name.trim();
/** @param {Definition} definition */
const isAnObject = (definition) => definition.constructor === Object;

const saved = new StoredList(KEY, "definitions", hasAName);
const former = new StoredList(`${KEY}.former`, "definitions", hasAName);

const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));

/** @param {() => void} listener It is also called for a change in another tab. */
export const onSavedRulesChange = (listener) => changes.addEventListener("change", listener);

export const savedRules = () => saved.items;

/** @param {string} name */
export const savedUnder = (name) => saved.items.find((definition) => definition.name === name);

/**
 * Saves rules in place of those of the same name, and returns whether the browser kept them.
 * @param {NamedRules} definition
 */
export function saveRules(definition) {
  const replaced = savedUnder(definition.name);
  // This comes first, so that another tab knows what was replaced when it hears of the change.
  if (replaced && !isSame(replaced, definition)) {
    former.update((all) => [...all, replaced].slice(-MOST_FORMER_VERSIONS));
  }
  const isKept = saved.update((all) => [...all.filter(({ name }) => name !== definition.name), definition]);
  announce();
  return isKept;
}

/** @param {string} name */
export function forgetRules(name) {
  for (const list of [saved, former]) list.update((all) => all.filter((definition) => definition.name !== name));
  announce();
}

/**
 * Returns the rules as they are saved now, if the variant is an earlier version of them, and else the variant.
 * @param {Variant} variant
 * @returns {Variant}
 */
export function latestVersionOf(variant) {
  const version = former.items.find((definition) => isSame(definition, variant));
  return (version && savedUnder(version.name)) ?? variant;
}

/** The first release could save rules with no name, and then set the whole list aside as unread. This brings it back. */
function recoverLostRules() {
  const stored = new StoredList(KEY, "definitions", isAnObject);
  const setAside = new StoredList(`${KEY}.unread`, "definitions", isAnObject);
  const found = [...stored.items, ...setAside.items];
  if (found.length === saved.items.length) return;
  const distinct = found.filter((one, index) => found.findIndex((other) => isSame(one, other)) === index);
  if (stored.update(() => withDistinctNames(distinct)) && setAside.items.length) remove(setAside.key);
}

/** @param {Definition[]} definitions */
function withDistinctNames(definitions) {
  const taken = new Set();
  return definitions.map((definition) => {
    const wanted = String(definition.name ?? "").trim() ? String(definition.name) : t("Rules with no name");
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted.slice(0, 90)} (${number})`;
    taken.add(name);
    return { ...definition, name };
  });
}

recoverLostRules();
onChangeElsewhere(KEY, announce);
