// A game, as the steps that were taken and the throw that is being entered. Undo drops the last step.
import { newId } from "../shared/values.js";

/** @import { Entry, Turn, Variant } from "contract" */

/** @typedef {number | Entry | null} Written */
/** @typedef {{player: string, boxes: Record<string, Written>, bonus_counts: Record<string, number>}} Card */

/**
 * @typedef {object} Step
 * @property {number} seat
 * @property {string} [box]
 * @property {Written} [entry] What is put in the box. Null empties it.
 * @property {Record<string, number>} [bonus_counts]
 * @property {Turn} [turn] What /v1/game takes, if the step was made with dice.
 * @property {string} [sum] The id of a sum that the paper card has.
 * @property {number | null} [claimed] What that sum is written as.
 * @property {string} [field] The field that was typed in.
 * @property {string} [mistyped] What was typed there, if it is no number.
 */

/**
 * A throw that is not yet written down.
 * @typedef {object} Draft
 * @property {[number, number][]} [faces] The position and face of each die, in the order of entry.
 * @property {number} [roll] Left out, the last of the usual rolls.
 * @property {boolean} [served]
 * @property {string} [announced]
 * @property {string} [box] The box that was chosen, until the service has scored it.
 */

/**
 * @typedef {object} StoredMatch
 * @property {Variant} variant
 * @property {string[]} players
 * @property {Step[]} [steps]
 * @property {string} [id]
 * @property {number} [started] In milliseconds since 1970.
 * @property {Draft} [draft]
 * @property {string} [way] How scores are entered: "dice" or "points".
 */

export class Match {
  /** @param {StoredMatch} match */
  constructor({ variant, players, steps = [], id = newId(), started = Date.now(), draft = {}, way = "dice" }) {
    this.variant = variant;
    this.players = players;
    this.steps = steps;
    this.id = id;
    this.started = started;
    this.draft = draft;
    this.way = way;
  }

  get isBlank() {
    return !this.steps.length && !this.draft.faces?.length;
  }

  get scorecards() {
    /** @type {Card[]} */
    const cards = this.players.map((player) => ({ player, boxes: {}, bonus_counts: {} }));
    for (const { seat, box, entry = null, bonus_counts } of this.steps) {
      if (box && entry === null) delete cards[seat].boxes[box];
      else if (box) cards[seat].boxes[box] = entry;
      if (bonus_counts) cards[seat].bonus_counts = bonus_counts;
    }
    return cards;
  }

  /** The cards with their written sums. Play goes by `scorecards`, so that a wrong sum does not stop it. */
  get scorecardsAsWritten() {
    const cards = this.scorecards.map((card) => ({ ...card, claimed: /** @type {Record<string, number>} */ ({}) }));
    for (const { seat, sum, claimed = null } of this.steps) {
      if (sum && claimed === null) delete cards[seat].claimed[sum];
      else if (sum && claimed !== null) cards[seat].claimed[sum] = claimed;
    }
    return cards;
  }

  // The first of those who have filled the fewest boxes, which also holds after points were typed in.
  get next() {
    const filled = this.scorecards.map((card) => Object.keys(card.boxes).length);
    const fewest = Math.min(...filled);
    return { seat: filled.indexOf(fewest), round: fewest + 1 };
  }

  /**
   * Returns what a field was last given, if that is no number.
   * @param {number} seat
   * @param {string} field
   */
  mistypedIn(seat, field) {
    return this.steps.findLast((step) => step.seat === seat && (step.field ?? step.box) === field)?.mistyped;
  }

  /** Drops the last step. If it was made with dice they come back, so that only the box has to be chosen again. */
  undo() {
    const turn = this.steps.pop()?.turn;
    if (!turn) return;
    const { dice = [], roll, served, announced } = turn;
    this.draft = { faces: [...dice.entries()], roll, served, announced };
  }
}

/** @param {Written} [entry] */
export const pointsOf = (entry) => (typeof entry === "number" ? entry : entry?.points);
