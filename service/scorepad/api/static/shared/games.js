// The games that can be chosen: the service's, and the house rules that are saved in this browser.
import * as api from "./api.js";
import { t } from "./language.js";
import { onSavedRulesChange } from "./saved-rules.js";

/** @import { Variant, VariantSummary } from "contract" */

export const DEFAULT_GAME = "yahtzee";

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
  if (variant.name) return variant.name;
  return variant.extends
    ? t("{game} with house rules", { game: nameOfGame(variant.extends) })
    : t("A game of your own");
}

onSavedRulesChange(announce);
addEventListener("online", () => catalog.state === "failed" && loadBuiltInGames());
loadBuiltInGames();
