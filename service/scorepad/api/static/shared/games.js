// The games that can be chosen: the service's, and the house rules that are saved in this browser.
import * as api from "./api.js";
import { load, store } from "./storage.js";

export const DEFAULT_GAME = "yahtzee";

const SAVED_KEY = "scorepad.house-rules";

// It sends "change" whenever the games differ.
export const catalog = Object.assign(new EventTarget(), { builtIn: [], state: "loading" });

const announce = () => catalog.dispatchEvent(new Event("change"));

export async function loadBuiltInGames() {
  catalog.state = "loading";
  announce();
  try {
    catalog.builtIn = (await api.listVariants()).sort((a, b) => a.name.localeCompare(b.name));
    catalog.state = "loaded";
  } catch {
    catalog.state = "failed";
  }
  announce();
}

export function nameOfGame(variant) {
  if (typeof variant === "string") return catalog.builtIn.find((game) => game.id === variant)?.name ?? variant;
  return variant.name ?? (variant.extends ? `${nameOfGame(variant.extends)} with house rules` : "A game of your own");
}

export const savedRules = () =>
  load(SAVED_KEY, (record) => record.definitions.every((definition) => definition.name))?.definitions ?? [];

// They replace those of the same name.
export const saveRules = (definition) => keep([...savedWithout(definition.name), definition]);

export const forgetRules = (name) => keep(savedWithout(name));

const savedWithout = (name) => savedRules().filter((definition) => definition.name !== name);

function keep(definitions) {
  const isKept = store(SAVED_KEY, { definitions });
  announce();
  return isKept;
}

loadBuiltInGames();
