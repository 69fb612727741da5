// A list of games. Its `variant` is an id or a definition, and holds whether or not the list has arrived.
// When saved rules are chosen and then saved anew, the choice follows them.
import { button, element, fill } from "./elements.js";
import { catalog, loadBuiltInGames, nameOfGame } from "./games.js";
import { t, translated } from "./language.js";
import { latestVersionOf, savedRules, savedUnder } from "./saved-rules.js";
import { isSame } from "./values.js";

/** @import { Variant } from "contract" */

export const AUTO = "auto";

/** @param {Variant} variant */
const optionValue = (variant) => (typeof variant === "string" ? variant : JSON.stringify(variant));

export class Chooser {
  #isSaved = false;

  /**
   * @param {HTMLSelectElement} select
   * @param {Variant} variant
   * @param {() => void} onChange
   */
  constructor(select, variant, onChange = () => {}) {
    this.select = select;
    this.variant = variant;
    this.offersAuto = variant === AUTO;
    this.note = element("p", { class: "quiet", id: `${select.id}-note` });
    select.after(this.note);
    select.setAttribute("aria-describedby", this.note.id);
    select.addEventListener("change", () => {
      this.variant = select.value.startsWith("{") ? JSON.parse(select.value) : select.value;
      this.#isSaved = savedRules().some((each) => isSame(each, this.variant));
      this.#describe();
      onChange();
    });
    catalog.addEventListener("change", () => {
      const before = this.variant;
      this.choose(this.#isSaved ? latestVersionOf(before) : before);
      if (!isSame(this.variant, before)) onChange();
    });
    this.choose(variant);
  }

  get name() {
    return nameOfGame(this.variant);
  }

  /** @param {Variant} variant */
  choose(variant) {
    this.variant = variant;
    const saved = savedRules();
    this.#isSaved = saved.some((each) => isSame(each, variant));
    const builtIn = catalog.builtIn.map((game) => game.id);
    const isListed = [AUTO, ...saved, ...builtIn].map(optionValue).includes(optionValue(variant));
    fill(
      this.select,
      this.offersAuto && element("option", { value: AUTO }, t("Find it from the cards")),
      !isListed && unlistedOption(variant),
      saved.length > 0 && element("optgroup", { label: t("Your house rules") }, saved.map(option)),
      builtIn.length > 0 && element("optgroup", { label: t("Games") }, builtIn.map(option)),
    );
    this.select.value = optionValue(variant);
    this.#describe();
  }

  #describe() {
    if (catalog.state === "failed") {
      fill(
        this.note,
        t("The list of games could not be loaded."),
        " ",
        button(t("Load it again"), loadBuiltInGames, { class: "small" }),
      );
    } else if (catalog.state === "loading") {
      fill(this.note, t("Loading the list of games…"));
    } else {
      const game = catalog.builtIn.find(({ id }) => id === this.variant);
      fill(this.note, game && translated(game.summary));
    }
  }
}

/** @param {Variant} variant */
const option = (variant) => element("option", { value: optionValue(variant) }, nameOfGame(variant));

/** @param {Variant} variant */
function unlistedOption(variant) {
  const name = nameOfGame(variant);
  return element(
    "option",
    { value: optionValue(variant) },
    savedUnder(name) ? t("{name} (not as saved)", { name }) : name,
  );
}
