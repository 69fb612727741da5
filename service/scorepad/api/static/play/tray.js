// Entering a throw: its dice, after which roll they stood, and whatever else the game asks about.
import { byId, element, fill } from "../shared/elements.js";
import { t } from "../shared/language.js";
import { Places } from "../shared/lines.js";
import { DiceSet, fromOneTo } from "./dice.js";
import { usualRolls } from "./rolls.js";
import { Slots } from "./slots.js";

/** @import { Choice } from "contract" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Card, Draft } from "./match.js" */

/** @typedef {{dice: number[], roll: number, served: boolean, announced?: string}} Thrown */

export class Tray {
  /** @type {Omit<Thrown, "dice">} */
  #how = { roll: 1, served: false };
  #usualRolls = 1;
  #rollsOffered = 1;

  /**
   * @param {Rules} rules
   * @param {(fields: Draft) => void} enter It is given whatever a person changes.
   */
  constructor(rules, enter) {
    const { spare_rolls, categories, columns = [] } = rules.definition;
    this.rules = rules;
    this.enter = enter;
    this.hasSpareRolls = Boolean(spare_rolls);
    const announcedColumns = columns.filter((column) => column.order === "announced");
    /** @param {string} box */
    const isAnnounced = (box) =>
      announcedColumns.some((column) => columns.length === 1 || box.endsWith(`.${column.id}`));
    this.announceable = rules.box_ids.filter(isAnnounced);
    this.places = new Places(rules);
    const asksIfServed = [...columns, ...categories.flatMap((category) => category.cases)].some((part) => part.served);

    /** @type {Slots} */
    this.slots = new Slots(new DiceSet(rules.definition), () => enter({ faces: this.slots.faces }));
    this.rollChoice = element("fieldset", { class: "segments" });
    this.servedBox = element("input", { type: "checkbox" });
    this.servedBox.addEventListener("change", () => enter({ served: this.servedBox.checked }));
    this.announcedBox = element("select", { "aria-label": t("The box that was announced") });
    this.announcedBox.addEventListener("change", () => enter({ announced: this.announcedBox.value || undefined }));
    const further = element(
      "div",
      { class: "actions" },
      asksIfServed && element("label", {}, this.servedBox, " ", t("The last roll threw all the dice")),
      this.announceable.length > 0 && this.announcedBox,
    );
    fill(byId("tray"), this.slots.row, this.slots.keys, this.rollChoice, further);
    byId("turn").onkeydown = (event) => this.#type(event);
  }

  /**
   * @param {Draft} draft
   * @param {Card} card That of the player whose turn it is.
   * @param {number | null} allowedRolls With saved and spare ones, where the service has counted them.
   */
  show({ faces = [], roll, served = false, announced }, card, allowedRolls) {
    const open = this.announceable.filter((box) => !Object.hasOwn(card.boxes, box));
    this.#usualRolls = usualRolls(this.rules, card);
    this.#how = { roll: roll ?? this.#usualRolls, served, announced: open.find((box) => box === announced) };
    this.#rollsOffered = Math.max(allowedRolls ?? this.#usualRolls, this.#how.roll);
    this.slots.show(faces);
    this.servedBox.checked = served;
    this.#drawRolls();
    this.#drawAnnounceable(open);
  }

  /**
   * Leaves the kept dice, so that the next roll is entered beside them.
   * @param {Choice} choice
   */
  keep(choice) {
    const faces = [...this.slots.keptBy(choice)];
    const { roll, announced } = this.#how;
    this.enter({ faces, roll: roll + 1, served: !faces.length, announced: choice.announce ?? announced });
    this.slots.focusKeys();
  }

  /** @returns {Thrown} */
  get thrown() {
    return { dice: this.slots.dice, ...this.#how };
  }

  /** Those that the player may still make, spare and saved ones included. */
  get rollsLeft() {
    return this.#rollsOffered - this.#how.roll;
  }

  /** Whether *After roll* stands where each turn finds it, so that it may have been overlooked. */
  get isAtTheUsualRoll() {
    return this.#how.roll === this.#usualRolls;
  }

  get hasOnlyASpareRollLeft() {
    return this.hasSpareRolls && this.rollsLeft > 0 && this.#how.roll >= this.#usualRolls;
  }

  /** @param {KeyboardEvent} event */
  #type({ key, target, ctrlKey, metaKey, altKey }) {
    const isShown = this.slots.row.checkVisibility();
    if (isShown && target !== this.announcedBox && !ctrlKey && !metaKey && !altKey) this.slots.type(key);
  }

  // The buttons are kept while their words stay, so that the keyboard's place is too.
  #drawRolls() {
    const choices = fromOneTo(this.#rollsOffered).map((roll) => {
      const radio = element("input", { type: "radio", name: "roll", onchange: () => this.enter({ roll }) });
      const words = this.hasSpareRolls && roll > this.#usualRolls ? t("Spare") : String(roll);
      return element("label", {}, radio, element("span", {}, words));
    });
    const drawn = element("div", {}, element("legend", {}, t("After roll")), choices);
    if (drawn.textContent !== this.rollChoice.textContent) fill(this.rollChoice, [...drawn.children]);
    this.rollChoice.querySelectorAll("input")[this.#how.roll - 1].checked = true;
  }

  /** @param {string[]} boxes */
  #drawAnnounceable(boxes) {
    const drawn = element(
      "select",
      {},
      element("option", { value: "" }, t("Nothing announced")),
      boxes.map((box) => element("option", { value: box }, this.places.get(box).name)),
    );
    if (drawn.textContent !== this.announcedBox.textContent) fill(this.announcedBox, [...drawn.children]);
    this.announcedBox.value = this.#how.announced ?? "";
    this.announcedBox.hidden = !boxes.length;
  }
}
