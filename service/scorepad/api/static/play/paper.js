// The fields into which points are typed from a paper card.
import { element } from "../shared/elements.js";
import { pointsOf } from "./match.js";

/** @import { Rules } from "../shared/api.js" */
/** @import { Attributes } from "../shared/elements.js" */
/** @import { Line, Place } from "../shared/lines.js" */
/** @import { Card, Match, Step } from "./match.js" */

/** @typedef {(cards: Card[]) => number | undefined} Read */
/** @typedef {(typed: number | null) => Step} StepFor */

const POINTS = { pattern: /^-?\d{1,5}$/, advice: "Type a whole number, or 0 for a box that is crossed out." };
const COUNT = { pattern: /^1?\d$/, advice: "Type how many times it was earned, and not its points." };

export class PaperCard {
  /** @type {{input: HTMLInputElement, read: Read}[]} */
  #fields = [];

  /**
   * @param {Match} match
   * @param {Rules} rules
   * @param {string[]} countIds
   * @param {(step: Step) => void} take
   */
  constructor(match, rules, countIds, take) {
    this.match = match;
    this.rules = rules;
    this.countIds = countIds;
    this.take = take;
  }

  /**
   * @param {number} seat
   * @param {Line} line
   * @param {Place} place
   */
  inputFor(seat, line, place) {
    const name = `${this.match.players[seat]}: ${place.name}`;
    if (line.kind === "category") {
      // A phone's number pad has no minus sign.
      const inputmode = this.rules.scoring[line.id].possible[0] < 0 ? "text" : "numeric";
      /** @type {StepFor} */
      const step = (points) => ({ seat, box: place.id, entry: points });
      return this.#field({ "aria-label": name, inputmode }, POINTS, step, (cards) =>
        pointsOf(cards[seat].boxes[place.id]),
      );
    }
    if (!this.countIds.includes(place.id)) return null;
    const attributes = { "aria-label": `${name}, how many times`, inputmode: "numeric", placeholder: "times" };
    /** @type {StepFor} */
    const step = (count) => ({ seat, bonus_counts: this.#countsWith(seat, place.id, count) });
    return this.#field(attributes, COUNT, step, (cards) => cards[seat].bonus_counts[place.id]);
  }

  // What somebody is typing, or has mistyped, is left as it is.
  show() {
    const cards = this.match.scorecards;
    for (const { input, read } of this.#fields) {
      if (input !== document.activeElement && input.validity.valid) input.value = String(read(cards) ?? "");
    }
  }

  /**
   * @param {number} seat
   * @param {string} id
   * @param {number | null} count
   */
  #countsWith(seat, id, count) {
    const { [id]: _former, ...others } = this.match.scorecards[seat].bonus_counts;
    return count === null ? others : { ...others, [id]: count };
  }

  /**
   * @param {Attributes} attributes
   * @param {{pattern: RegExp, advice: string}} form
   * @param {StepFor} stepFor
   * @param {Read} read
   */
  #field(attributes, form, stepFor, read) {
    const onchange = () => {
      const text = input.value.trim().replace("−", "-");
      input.setCustomValidity(!text || form.pattern.test(text) ? "" : form.advice);
      if (input.reportValidity()) this.take(stepFor(text ? Number(text) : null));
    };
    const input = element("input", { ...attributes, autocomplete: "off", size: 3, onchange });
    this.#fields.push({ input, read });
    return input;
  }
}
