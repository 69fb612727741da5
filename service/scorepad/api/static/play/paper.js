// The fields into which points and sums are typed from a paper card. Each key that is pressed is stored.
import { element } from "../shared/elements.js";
import { t } from "../shared/language.js";
import { isSame } from "../shared/values.js";
import { pointsOf } from "./match.js";

/** @import { Rules } from "../shared/api.js" */
/** @import { Attributes } from "../shared/elements.js" */
/** @import { Line, Place } from "../shared/lines.js" */
/** @import { Match, Step } from "./match.js" */
/** @import { Change } from "./view.js" */

/** @typedef {Match["scorecardsAsWritten"][number]} WrittenCard */
/** @typedef {{pattern: RegExp, advice: string}} Form */

/**
 * @typedef {object} Field
 * @property {string} id Its name within a card.
 * @property {Form} form
 * @property {Attributes} attributes
 * @property {(card: WrittenCard) => number | undefined} read
 * @property {(typed: number | null, card: WrittenCard) => Partial<Step>} write
 */

const POINTS = { pattern: /^-?\d{1,5}$/, advice: t("Type a whole number, or 0 for a box that is crossed out.") };
const COUNT = { pattern: /^1?\d$/, advice: t("Type how many times it was earned, and not its points.") };
const SUM = { pattern: /^-?\d{1,9}$/, advice: t("Type the sum as it is written on the card, or leave it blank.") };

/** @type {Record<string, number>} How many fields each key moves on. */
const MOVES = { Tab: 1, Enter: 1, ArrowDown: 1, ArrowUp: -1 };

export class PaperCard {
  /** @type {{input: HTMLInputElement, field: Field, seat: number, column: number}[]} Down each column in turn. */
  #inputs = [];
  /** @type {Step | null} What the keys in this field have come to so far. The next key replaces it. */
  #typed = null;
  isBeingTypedIn = false;

  /**
   * @param {string[]} players
   * @param {Rules} rules
   * @param {string[]} countIds
   * @param {Change} change
   * @param {() => void} check It is called when a field is left.
   */
  constructor(players, rules, countIds, change, check) {
    this.players = players;
    this.rules = rules;
    this.countIds = countIds;
    this.change = change;
    this.check = check;
    this.negative = Object.keys(rules.scoring).filter((category) => rules.scoring[category].possible[0] < 0);
  }

  /**
   * @param {number} seat
   * @param {Line} line
   * @param {Place} place
   */
  inputFor(seat, line, place) {
    const field = this.#fieldAt(line, place, `${this.players[seat]}: ${place.name}`);
    const input = element("input", { ...field.attributes, autocomplete: "off", enterkeyhint: "next", size: 3 });
    input.addEventListener("input", () => this.#type(seat, field, input.value));
    input.addEventListener("blur", () => this.#leave());
    input.addEventListener("keydown", (event) => this.#move(input, event));
    // A line for the whole card comes after its last column.
    const column = place.id === line.id ? Number.MAX_SAFE_INTEGER : line.places.indexOf(place);
    this.#inputs.push({ input, field, seat, column });
    this.#inputs.sort((a, b) => a.seat - b.seat || a.column - b.column);
    return input;
  }

  /** @param {Match} match */
  show(match) {
    const cards = match.scorecardsAsWritten;
    for (const { input, field, seat } of this.#inputs) {
      const mistyped = match.mistypedIn(seat, field.id);
      const text = mistyped ?? String(field.read(cards[seat]) ?? "");
      const isInHand = this.isBeingTypedIn && input === document.activeElement;
      if (!isInHand && input.value !== text) input.value = text;
      input.setCustomValidity(mistyped === undefined ? "" : field.form.advice);
    }
  }

  /** Returns what to type in place of each entry that is no number. */
  get advice() {
    const mistyped = this.#inputs.filter(({ input }) => !input.validity.valid);
    return mistyped.map(({ input, field }) => ({ name: String(input.ariaLabel), advice: field.form.advice }));
  }

  /**
   * @param {Line} line
   * @param {Place} place
   * @param {string} name
   * @returns {Field}
   */
  #fieldAt(line, { id }, name) {
    // A phone's number pad has no minus sign.
    const mayBeNegative = line.kind === "category" ? this.negative.includes(line.id) : this.negative.length > 0;
    const inputmode = mayBeNegative ? "text" : "numeric";
    if (line.kind === "category") {
      return {
        id,
        form: POINTS,
        attributes: { "aria-label": name, inputmode },
        read: (card) => pointsOf(card.boxes[id]),
        write: (entry) => ({ box: id, entry }),
      };
    }
    if (this.countIds.includes(id)) {
      const label = t("{name}, how many times", { name });
      return {
        id: `count ${id}`,
        form: COUNT,
        attributes: { "aria-label": label, inputmode: "numeric", placeholder: t("times") },
        read: (card) => card.bonus_counts[id],
        write: (count, { bonus_counts: { [id]: _former, ...others } }) => ({
          bonus_counts: count === null ? others : { ...others, [id]: count },
        }),
      };
    }
    return {
      id: `sum ${id}`,
      form: SUM,
      attributes: { "aria-label": t("{name}, as written", { name }), inputmode, placeholder: t("written") },
      read: (card) => card.claimed[id],
      write: (claimed) => ({ sum: id, claimed }),
    };
  }

  /**
   * @param {number} seat
   * @param {Field} field
   * @param {string} text
   */
  #type(seat, field, text) {
    const plain = text.normalize("NFKC").trim().replace("−", "-");
    const isReadable = !plain || field.form.pattern.test(plain);
    const number = plain ? Number(plain) : null;
    this.isBeingTypedIn = true;
    this.change((match) => {
      if (isSame(match.steps.at(-1), this.#typed)) match.steps.pop();
      const card = match.scorecardsAsWritten[seat];
      const isAsBefore = isReadable && number === (field.read(card) ?? null) && !match.mistypedIn(seat, field.id);
      const written = isReadable ? field.write(number, card) : { mistyped: text };
      this.#typed = isAsBefore ? null : { seat, field: field.id, ...written };
      if (this.#typed) match.steps.push(this.#typed);
    });
  }

  #leave() {
    if (!this.isBeingTypedIn) return;
    this.isBeingTypedIn = false;
    this.#typed = null;
    this.check();
  }

  /**
   * @param {HTMLInputElement} input
   * @param {KeyboardEvent} event
   */
  #move(input, event) {
    if (!Object.hasOwn(MOVES, event.key) || event.ctrlKey || event.altKey || event.metaKey) return;
    const position = this.#inputs.findIndex((each) => each.input === input);
    const next = this.#inputs[position + MOVES[event.key] * (event.shiftKey ? -1 : 1)]?.input;
    if (!next) return this.#leave();
    event.preventDefault();
    next.focus();
    next.select();
  }
}
