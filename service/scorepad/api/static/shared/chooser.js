// A list of games. Its `variant` is an id or a definition, and holds whether or not the list has arrived.
import { button, element, fill } from "./elements.js";
import { catalog, loadBuiltInGames, nameOfGame, savedRules } from "./games.js";

/** @import { Variant } from "contract" */

export const AUTO = "auto";

/** @param {Variant} variant */
const optionValue = (variant) => (typeof variant === "string" ? variant : JSON.stringify(variant));

export class Chooser {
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
      this.#describe();
      onChange();
    });
    catalog.addEventListener("change", () => this.choose(this.variant));
    this.choose(variant);
  }

  get name() {
    return nameOfGame(this.variant);
  }

  /** @param {Variant} variant */
  choose(variant) {
    this.variant = variant;
    const saved = savedRules();
    const builtIn = catalog.builtIn.map((game) => game.id);
    const isListed = [AUTO, ...saved, ...builtIn].map(optionValue).includes(optionValue(variant));
    fill(
      this.select,
      this.offersAuto && element("option", { value: AUTO }, "Find it from the cards"),
      !isListed && option(variant),
      saved.length > 0 && element("optgroup", { label: "Your house rules" }, saved.map(option)),
      builtIn.length > 0 && element("optgroup", { label: "Games" }, builtIn.map(option)),
    );
    this.select.value = optionValue(variant);
    this.#describe();
  }

  #describe() {
    if (catalog.state === "failed") {
      fill(
        this.note,
        "The list of games could not be loaded. ",
        button("Load it again", loadBuiltInGames, { class: "small" }),
      );
    } else if (catalog.state === "loading") {
      fill(this.note, "Loading the list of games…");
    } else {
      fill(this.note, catalog.builtIn.find((game) => game.id === this.variant)?.summary);
    }
  }
}

/** @param {Variant} variant */
const option = (variant) => element("option", { value: optionValue(variant) }, nameOfGame(variant));
