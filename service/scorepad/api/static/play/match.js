// The game in progress, as the steps that were taken. Undo drops the last step.
//
// A step has the player's `seat`. It may put an `entry` in a `box` (null empties it), and may set `bonus_counts`.
// One that was made with dice also has its `turn`, as /v1/game takes it.
import { load, store } from "../shared/storage.js";

export const MATCH_KEY = "scorepad.game";

export class Match {
  constructor({ variant, players, steps = [] }) {
    Object.assign(this, { variant, players, steps });
  }

  static stored() {
    const isWhole = ({ variant, players, steps }) =>
      variant && players.length && steps.every((step) => step.seat in players);
    const record = load(MATCH_KEY, isWhole);
    return record && new Match(record);
  }

  store() {
    return store(MATCH_KEY, this);
  }

  get scorecards() {
    const cards = this.players.map((player) => ({ player, boxes: {}, bonus_counts: {} }));
    for (const { seat, box, entry, bonus_counts } of this.steps) {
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
    return this.steps.every((step) => step.turn) ? this.steps.map((step) => step.turn) : null;
  }
}

export const pointsOf = (entry) => entry?.points ?? entry;
