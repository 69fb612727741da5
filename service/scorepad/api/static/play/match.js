// The game in progress, as the steps that were taken. Undo drops the last step.
import { load, store } from "../shared/storage.js";

/** @import { Entry, Turn, Variant } from "contract" */

/** @typedef {number | Entry | null} Written */
/** @typedef {{player: string, boxes: Record<string, Written>, bonus_counts: Record<string, number>}} Card */
/** @typedef {{variant: Variant, players: string[], steps: Step[]}} StoredMatch */

/**
 * @typedef {object} Step
 * @property {number} seat
 * @property {string} [box]
 * @property {Written} [entry] What is put in the box. Null empties it.
 * @property {Record<string, number>} [bonus_counts]
 * @property {Turn} [turn] What /v1/game takes, if the step was made with dice.
 */

export const MATCH_KEY = "scorepad.game";

export class Match {
  /** @param {StoredMatch} match */
  constructor({ variant, players, steps }) {
    this.variant = variant;
    this.players = players;
    this.steps = steps;
  }

  static stored() {
    /** @param {StoredMatch} record */
    const isWhole = ({ variant, players, steps }) =>
      variant && players.length && steps.every((step) => step.seat in players);
    const record = load(MATCH_KEY, isWhole);
    return record && new Match(record);
  }

  store() {
    return store(MATCH_KEY, this);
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

  // The first of those who have filled the fewest boxes, which also holds after points were typed in.
  get next() {
    const filled = this.scorecards.map((card) => Object.keys(card.boxes).length);
    const fewest = Math.min(...filled);
    return { seat: filled.indexOf(fewest), round: fewest + 1 };
  }

  // Null once anything was typed in, as the game can then no longer be replayed.
  get turns() {
    const turns = this.steps.map((step) => step.turn);
    return turns.every((turn) => turn !== undefined) ? turns : null;
  }
}

/** @param {Written} [entry] */
export const pointsOf = (entry) => (typeof entry === "number" ? entry : entry?.points);
