// Entering a throw: its dice, after which roll they stood, and whatever else the game asks about.
import { button, byId, element, fill, find } from "../shared/elements.js";
import { Places } from "../shared/lines.js";
import { dieFace } from "./die.js";

/** @import { Choice } from "contract" */
/** @import { Rules } from "../shared/api.js" */

/** @typedef {{dice: number[], roll: number, served: boolean, announced?: string}} Thrown */

/** @param {number} count */
const range = (count) => Array.from({ length: count }, (_, index) => index + 1);

export class Tray {
  /**
   * @param {Rules} rules
   * @param {() => void} onChange
   */
  constructor(rules, onChange) {
    const { dice, sides = 6, max_rolls: usualRolls = 3, categories, columns = [] } = rules.definition;
    this.count = dice;
    this.sides = sides;
    this.usualRolls = usualRolls;
    this.rolls = usualRolls;
    this.onChange = onChange;
    /** @type {Thrown} */
    this.thrown = { dice: [], roll: usualRolls, served: false };
    const announcedColumns = columns.filter((column) => column.order === "announced");
    /** @param {string} box */
    const isAnnounced = (box) =>
      announcedColumns.some((column) => columns.length === 1 || box.endsWith(`.${column.id}`));
    this.announceable = rules.box_ids.filter(isAnnounced);
    this.places = new Places(rules);
    this.asksIfServed = [...columns, ...categories.flatMap((category) => category.cases)].some((part) => part.served);

    this.slots = element("div", { class: "slots", role: "group", "aria-label": "The dice" });
    this.rollChoice = element("fieldset", { class: "segments" });
    this.further = element("div", { class: "actions" });
    const faces = range(sides).map((face) =>
      button(dieFace(face, sides), () => this.#add(face), { class: "die", "aria-label": `Add a ${face}` }),
    );
    this.keys = element("div", { class: "faces", role: "group", "aria-label": "Tap each die that you rolled" }, faces);
    this.servedBox = element("input", {
      type: "checkbox",
      onchange: () => this.#change({ served: this.servedBox.checked }),
    });
    this.announcedBox = element("select", {
      "aria-label": "The box that was announced",
      onchange: () => this.#change({ announced: this.announcedBox.value || undefined }),
    });
    fill(byId("tray"), this.slots, this.keys, this.rollChoice, this.further);
    byId("turn").onkeydown = (event) => this.#type(event);
  }

  /**
   * @param {(box: string) => boolean} isOpen
   * @param {Partial<Thrown>} thrown
   */
  reset(isOpen, { dice = [], roll = this.usualRolls, served = false, announced } = {}) {
    this.thrown = { dice, roll, served, announced };
    this.#drawFurther(this.announceable.filter(isOpen));
    this.#change({});
  }

  /** @param {number | null} rolls */
  allowRolls(rolls) {
    this.rolls = rolls ?? this.usualRolls;
    this.#drawRolls();
  }

  /**
   * Leaves the kept dice, so that the next roll is entered beside them.
   * @param {Choice} choice
   */
  keep({ keep = [], announce }) {
    const { roll, announced } = this.thrown;
    this.#change({ dice: keep, roll: roll + 1, served: !keep.length, announced: announce ?? announced });
    find("button", HTMLElement, this.keys).focus();
  }

  get isFull() {
    return this.thrown.dice.length === this.count;
  }

  get rollsLeft() {
    return Math.max(this.rolls - this.thrown.roll, 0);
  }

  /** @param {number} face */
  #add(face) {
    if (!this.isFull) this.#change({ dice: [...this.thrown.dice, face] });
  }

  /** @param {number} index */
  #remove(index) {
    this.#change({ dice: this.thrown.dice.toSpliced(index, 1) });
  }

  /** @param {KeyboardEvent} event */
  #type({ key, target, ctrlKey, metaKey, altKey }) {
    if (target === this.announcedBox || ctrlKey || metaKey || altKey) return;
    if (key === "Backspace") this.#remove(-1);
    else if (this.sides < 10 && range(this.sides).includes(Number(key))) this.#add(Number(key));
  }

  /** @param {Partial<Thrown>} fields */
  #change(fields) {
    this.thrown = { ...this.thrown, ...fields };
    this.#drawDice();
    this.#drawRolls();
    this.servedBox.checked = this.thrown.served;
    this.announcedBox.value = this.thrown.announced ?? "";
    this.onChange();
  }

  #drawDice() {
    const hadFocus = this.slots.contains(document.activeElement);
    const dice = this.thrown.dice.map((face, index) =>
      button(dieFace(face, this.sides), () => this.#remove(index), {
        class: "die",
        "aria-label": `Take back a ${face}`,
      }),
    );
    fill(
      this.slots,
      dice,
      range(this.count - dice.length).map(() => element("span", { class: "die empty" })),
    );
    if (hadFocus) (dice.at(-1) ?? find("button", HTMLElement, this.keys)).focus();
  }

  // The buttons are kept while their number stays, so that the keyboard's place is too.
  #drawRolls() {
    const rolls = Math.max(this.rolls, this.thrown.roll);
    if (this.rollChoice.elements.length !== rolls) {
      /** @param {number} roll */
      const radio = (roll) => element("input", { type: "radio", name: "roll", onchange: () => this.#change({ roll }) });
      const choices = range(rolls).map((roll) => element("label", {}, radio(roll), element("span", {}, String(roll))));
      fill(this.rollChoice, element("legend", {}, "After roll"), choices);
    }
    this.rollChoice.querySelectorAll("input")[this.thrown.roll - 1].checked = true;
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
