// Entering a throw: its dice, after which roll they stood, and whatever else the game asks about.
import { button, element, fill } from "../shared/elements.js";
import { placesById } from "../shared/lines.js";
import { dieFace } from "./die.js";

const range = (count) => Array.from({ length: count }, (_, index) => index + 1);

export class Tray {
  constructor(container, rules, onChange) {
    const { dice, sides = 6, max_rolls: usualRolls = 3, categories, columns = [] } = rules.definition;
    Object.assign(this, { count: dice, sides, usualRolls, rolls: usualRolls, onChange });
    const announcedColumns = columns.filter((column) => column.order === "announced");
    const isAnnounced = (box) =>
      announcedColumns.some((column) => columns.length === 1 || box.endsWith(`.${column.id}`));
    this.announceable = rules.box_ids.filter(isAnnounced);
    this.places = placesById(rules);
    this.asksIfServed = [...columns, ...categories.flatMap((category) => category.cases)].some((part) => part.served);

    this.slots = element("div", { class: "slots", role: "group", "aria-label": "The dice" });
    this.rollChoice = element("fieldset", { class: "segments" });
    this.further = element("div", { class: "actions" });
    const faces = range(sides).map((face) =>
      button(dieFace(face, sides), () => this.#add(face), { class: "die", "aria-label": `Add a ${face}` }),
    );
    this.keys = element("div", { class: "faces", role: "group", "aria-label": "Tap each die that you rolled" }, faces);
    fill(container, this.slots, this.keys, this.rollChoice, this.further);
    container.closest(".panel").onkeydown = (event) => this.#type(event);
  }

  reset(isOpen, { dice = [], roll = this.usualRolls, served = false, announced } = {}) {
    this.thrown = { dice, roll, served, announced };
    this.#drawFurther(this.announceable.filter(isOpen));
    this.#change({});
  }

  allowRolls(rolls) {
    this.rolls = rolls ?? this.usualRolls;
    this.#drawRolls();
  }

  // The kept dice stay, and the next roll is entered beside them.
  keep({ keep, announce }) {
    const { roll, announced } = this.thrown;
    this.#change({ dice: keep, roll: roll + 1, served: !keep.length, announced: announce ?? announced });
    this.keys.firstChild.focus();
  }

  get isFull() {
    return this.thrown.dice.length === this.count;
  }

  get rollsLeft() {
    return Math.max(this.rolls - this.thrown.roll, 0);
  }

  #add(face) {
    if (!this.isFull) this.#change({ dice: [...this.thrown.dice, face] });
  }

  #remove(index) {
    this.#change({ dice: this.thrown.dice.toSpliced(index, 1) });
  }

  #type({ key, target, ctrlKey, metaKey, altKey }) {
    if (target.matches("select") || ctrlKey || metaKey || altKey) return;
    if (key === "Backspace") this.#remove(-1);
    else if (this.sides < 10 && range(this.sides).includes(Number(key))) this.#add(Number(key));
  }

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
    if (hadFocus) (dice.at(-1) ?? this.keys.firstChild).focus();
  }

  // The buttons are kept while their number stays, so that the keyboard's place is too.
  #drawRolls() {
    const rolls = Math.max(this.rolls, this.thrown.roll);
    if (this.rollChoice.elements.length !== rolls) {
      const radio = (roll) => element("input", { type: "radio", name: "roll", onchange: () => this.#change({ roll }) });
      const choices = range(rolls).map((roll) => element("label", {}, radio(roll), element("span", {}, String(roll))));
      fill(this.rollChoice, element("legend", {}, "After roll"), choices);
    }
    this.rollChoice.elements[this.thrown.roll - 1].checked = true;
  }

  #drawFurther(announceable) {
    this.servedBox = element("input", {
      type: "checkbox",
      onchange: ({ target }) => this.#change({ served: target.checked }),
    });
    this.announcedBox = element(
      "select",
      {
        "aria-label": "The box that was announced",
        onchange: ({ target }) => this.#change({ announced: target.value || undefined }),
      },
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
