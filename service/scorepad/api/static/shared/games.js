// The games that can be chosen: the service's, and the house rules that are saved in this browser.
import * as api from "./api.js";
import { load, store } from "./storage.js";

/** @import { Definition, Variant, VariantSummary } from "contract" */

/** @typedef {Definition & {name: string}} NamedRules */

export const DEFAULT_GAME = "yahtzee";

const SAVED_KEY = "scorepad.house-rules";

// It sends "change" whenever the games differ.
class Catalog extends EventTarget {
  /** @type {VariantSummary[]} */
  builtIn = [];
  /** @type {"loading" | "loaded" | "failed"} */
  state = "loading";
}

export const catalog = new Catalog();

const announce = () => catalog.dispatchEvent(new Event("change"));

export async function loadBuiltInGames() {
  catalog.state = "loading";
  announce();
  try {
    catalog.builtIn = (await api.listVariants()).variants.sort((a, b) => a.name.localeCompare(b.name));
    catalog.state = "loaded";
  } catch {
    catalog.state = "failed";
  }
  announce();
}

/** @type {(variant: Variant) => string} */
export function nameOfGame(variant) {
  if (typeof variant === "string") return catalog.builtIn.find((game) => game.id === variant)?.name ?? variant;
  return variant.name ?? (variant.extends ? `${nameOfGame(variant.extends)} with house rules` : "A game of your own");
}

/** @param {{definitions: NamedRules[]}} record */
const isWhole = (record) => record.definitions.every((definition) => definition.name);

export const savedRules = () => load(SAVED_KEY, isWhole)?.definitions ?? [];

/**
 * Saves rules in place of those of the same name, and returns whether the browser kept them.
 * @param {NamedRules} definition
 */
export const saveRules = (definition) => keep([...savedWithout(definition.name), definition]);

/** @param {string} name */
export const forgetRules = (name) => keep(savedWithout(name));

/** @param {string} name */
const savedWithout = (name) => savedRules().filter((definition) => definition.name !== name);

/** @param {NamedRules[]} definitions */
function keep(definitions) {
  const isKept = store(SAVED_KEY, { definitions });
  announce();
  return isKept;
}

loadBuiltInGames();
