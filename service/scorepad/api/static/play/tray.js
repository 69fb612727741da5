// Entering a throw: its dice, after which roll they stood, and whatever else the game asks about.
import { byId, element, fill } from "../shared/elements.js";
import { Places } from "../shared/lines.js";
import { DiceSet, fromOneTo } from "./dice.js";
import { Slots } from "./slots.js";

/** @import { Choice } from "contract" */
/** @import { Rules } from "../shared/api.js" */

/** @typedef {{dice: number[], roll: number, served: boolean, announced?: string}} Thrown */

export class Tray {
  /**
   * @param {Rules} rules
   * @param {() => void} onChange
   */
  constructor(rules, onChange) {
    const { max_rolls = 3, spare_rolls, categories, columns = [] } = rules.definition;
    this.hasSpareRolls = Boolean(spare_rolls);
    this.usualRolls = max_rolls;
    /** @type {number | null} */
    this.allowedRolls = null;
    this.onChange = onChange;
    /** @type {Omit<Thrown, "dice">} */
    this.how = { roll: max_rolls, served: false };
    const announcedColumns = columns.filter((column) => column.order === "announced");
    /** @param {string} box */
    const isAnnounced = (box) =>
      announcedColumns.some((column) => columns.length === 1 || box.endsWith(`.${column.id}`));
    this.announceable = rules.box_ids.filter(isAnnounced);
    this.places = new Places(rules);
    this.asksIfServed = [...columns, ...categories.flatMap((category) => category.cases)].some((part) => part.served);

    this.slots = new Slots(new DiceSet(rules.definition), onChange);
    this.rollChoice = element("fieldset", { class: "segments" });
    this.further = element("div", { class: "actions" });
    this.servedBox = element("input", {
      type: "checkbox",
      onchange: () => this.#change({ served: this.servedBox.checked }),
    });
    this.announcedBox = element("select", {
      "aria-label": "The box that was announced",
      onchange: () => this.#change({ announced: this.announcedBox.value || undefined }),
    });
    fill(byId("tray"), this.slots.row, this.slots.keys, this.rollChoice, this.further);
    byId("turn").onkeydown = (event) => this.#type(event);
  }

  /**
   * @param {(box: string) => boolean} isOpen
   * @param {number} usualRolls Those of this turn, without spare or saved ones.
   * @param {Partial<Thrown>} thrown
   */
  reset(isOpen, usualRolls, { dice = [], roll = usualRolls, served = false, announced } = {}) {
    this.usualRolls = usualRolls;
    this.slots.show(dice.entries());
    this.#drawFurther(this.announceable.filter(isOpen));
    this.#change({ roll, served, announced });
  }

  /** @param {number | null} rolls Null if the service cannot count them. The players then count their spare ones. */
  allowRolls(rolls) {
    this.allowedRolls = rolls;
    this.#drawRolls();
  }

  /**
   * Leaves the kept dice, so that the next roll is entered beside them.
   * @param {Choice} choice
   */
  keep(choice) {
    const kept = this.slots.keptBy(choice);
    this.slots.show(kept);
    this.#change({ roll: this.how.roll + 1, served: !kept.size, announced: choice.announce ?? this.how.announced });
    this.slots.focusKeys();
  }

  /** @returns {Thrown} */
  get thrown() {
    return { dice: this.slots.dice, ...this.how };
  }

  /** Those that the player may still make, spare and saved ones included. */
  get rollsLeft() {
    return this.#rollsOffered - this.how.roll;
  }

  get hasOnlyASpareRollLeft() {
    return this.hasSpareRolls && this.rollsLeft > 0 && this.how.roll >= this.usualRolls;
  }

  get #rollsOffered() {
    return Math.max(this.allowedRolls ?? this.usualRolls + Number(this.hasSpareRolls), this.how.roll);
  }

  /** @param {KeyboardEvent} event */
  #type({ key, target, ctrlKey, metaKey, altKey }) {
    if (target !== this.announcedBox && !ctrlKey && !metaKey && !altKey) this.slots.type(key);
  }

  /** @param {Partial<Omit<Thrown, "dice">>} fields */
  #change(fields) {
    this.how = { ...this.how, ...fields };
    this.#drawRolls();
    this.servedBox.checked = this.how.served;
    this.announcedBox.value = this.how.announced ?? "";
    this.onChange();
  }

  // The buttons are kept while their words stay, so that the keyboard's place is too.
  #drawRolls() {
    const choices = fromOneTo(this.#rollsOffered).map((roll) => {
      const radio = element("input", { type: "radio", name: "roll", onchange: () => this.#change({ roll }) });
      const words = this.hasSpareRolls && roll > this.usualRolls ? "Spare" : String(roll);
      return element("label", {}, radio, element("span", {}, words));
    });
    const drawn = element("div", {}, element("legend", {}, "After roll"), choices);
    if (drawn.textContent !== this.rollChoice.textContent) fill(this.rollChoice, [...drawn.children]);
    this.rollChoice.querySelectorAll("input")[this.how.roll - 1].checked = true;
  }

  /** @param {string[]} announceable */
  #drawFurther(announceable) {
    fill(
      this.announcedBox,
      element("option", { value: "" }, "Nothing announced"),
      announceable.map((box) => element("option", { value: box }, this.places.get(box).name)),
    );
    fill(
      this.further,
      this.asksIfServed && element("label", {}, this.servedBox, " The last roll threw all the dice"),
      announceable.length > 0 && this.announcedBox,
    );
  }
}
