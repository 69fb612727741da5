// The dice of a throw: a slot for each die of the game, and keys for each kind of die that fill its slots.
import { button, element, fill, find } from "../shared/elements.js";
import { plural, t } from "../shared/language.js";
import { dieFace } from "./dice.js";

/** @import { Choice } from "contract" */
/** @import { DiceSet, Kind } from "./dice.js" */

export class Slots {
  /** @type {Map<number, number>} The face in each filled slot, in the order in which they were entered. */
  #faces = new Map();

  /**
   * @param {DiceSet} set
   * @param {() => void} onChange It is called when a person adds a die or takes one back.
   */
  constructor(set, onChange) {
    this.set = set;
    this.onChange = onChange;
    this.row = element("div", { class: "slots", role: "group", "aria-label": t("The dice") });
    this.keys = element(
      "div",
      { class: "keys" },
      set.kinds.map((kind) => this.#keysOf(kind)),
    );
    this.#draw();
  }

  /** The faces so far, in the order of the game's set. */
  get dice() {
    return this.set.byDie.flatMap((_, position) => this.#faces.get(position) ?? []);
  }

  get areFull() {
    return this.#faces.size === this.set.byDie.length;
  }

  /** Each die's position and face, in the order of entry. */
  get faces() {
    return [...this.#faces];
  }

  /** @param {[number, number][]} facesByPosition */
  show(facesByPosition) {
    if (String(facesByPosition) === String(this.faces)) return;
    this.#faces = new Map(facesByPosition);
    this.#draw();
  }

  /**
   * Returns the faces that a choice keeps, by position. Where it names no positions, any will do.
   * @param {Choice} choice
   */
  keptBy({ keep = [], positions }) {
    return new Map(positions ? [...this.#faces].filter(([position]) => positions.includes(position)) : keep.entries());
  }

  focusKeys() {
    find("button", HTMLElement, this.keys).focus();
  }

  /**
   * Takes a digit for the first empty slot whose die has that face, or Backspace for the die that was entered last.
   * @param {string} key
   */
  type(key) {
    const last = [...this.#faces.keys()].at(-1);
    if (key === "Backspace" && last !== undefined) this.#remove(last);
    // Where a face has two digits, a 1 could be the start of one.
    if (!/^\d$/.test(key) || this.set.kinds.some((kind) => kind.faces.some((face) => face > 9))) return;
    const face = Number(key);
    this.#add(face, (kind) => kind.faces.includes(face));
  }

  /**
   * @param {number} face
   * @param {(kind: Kind) => boolean} isWanted
   */
  #add(face, isWanted) {
    const free = this.set.byDie.findIndex((kind, position) => !this.#faces.has(position) && isWanted(kind));
    if (free < 0) return;
    this.#faces.set(free, face);
    this.#draw();
    this.onChange();
  }

  /** @param {number} position */
  #remove(position) {
    this.#faces.delete(position);
    this.#draw();
    this.onChange();
  }

  /** @param {Kind} kind */
  #keysOf(kind) {
    const keys = kind.faces.map((face) =>
      button(dieFace(face, kind), () => this.#add(face, (other) => other === kind), {
        class: this.#classOf(kind),
        "aria-label": t("Add a {face}", { face: this.set.named([face], kind) }),
      }),
    );
    const which = plural(kind.positions.length, "The die of {faces}", "The {count} dice of {faces}", {
      faces: kind.name,
    });
    const label = this.set.areAlike ? t("Tap each die that you rolled") : which;
    return [
      !this.set.areAlike && element("p", { class: "quiet", "aria-hidden": "true" }, which),
      element("div", { class: "faces", role: "group", "aria-label": label }, keys),
    ];
  }

  #draw() {
    const hadFocus = this.row.contains(document.activeElement);
    fill(
      this.row,
      this.set.byDie.map((kind, position) => this.#slot(kind, position)),
    );
    if (!hadFocus) return;
    const last = [...this.row.querySelectorAll("button")].at(-1);
    if (last) last.focus();
    else this.focusKeys();
  }

  /**
   * @param {Kind} kind
   * @param {number} position
   */
  #slot(kind, position) {
    const face = this.#faces.get(position);
    if (face === undefined) return element("span", { class: `${this.#classOf(kind)} empty` });
    return button(dieFace(face, kind), () => this.#remove(position), {
      class: this.#classOf(kind),
      "aria-label": t("Take back a {face}", { face: this.set.named([face], kind) }),
    });
  }

  /**
   * Returns the classes of a die. Every second kind has another colour and shape, to tell it from its neighbours.
   * @param {Kind} kind
   */
  #classOf(kind) {
    return this.set.kinds.indexOf(kind) % 2 ? "die other" : "die";
  }
}
