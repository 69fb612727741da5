// How many rolls each player has, where a game has saved or spare ones.
//
// The service counts them as it replays turns, but typed points cannot be replayed. So it is asked about a game
// with the same rolls and boxes, in which any die may go anywhere.
import * as api from "../shared/api.js";
import { remembering } from "./remembering.js";

/** @import { Rules } from "../shared/api.js" */
/** @import { Card, Match, Step } from "./match.js" */

const replay = remembering(api.replay);

/**
 * Returns the rolls of a card's next turn, without saved or spare ones.
 * @param {Rules} rules
 * @param {Card} card
 */
export function usualRolls({ definition: { max_rolls = 3, last_turn_rolls }, box_ids }, card) {
  return (Object.keys(card.boxes).length === box_ids.length - 1 && last_turn_rolls) || max_rolls;
}

/**
 * Returns the rolls of each player's next turn, or nothing in a game that has only the usual ones.
 * @param {Match} match
 * @param {Rules} rules
 */
export async function allowedRolls({ players, steps }, rules) {
  if (!rules.definition.save_rolls && !rules.definition.spare_rolls) return undefined;
  const stepsBySeat = players.map((_, seat) => steps.filter((step) => step.seat === seat));
  return Promise.all(stepsBySeat.map((own) => rollsAfter(rollsTaken(own), rules)));
}

/**
 * Returns the rolls that each of a player's turns took. That is unknown for a turn that was only typed.
 * A turn keeps its rolls when its points are corrected, or are emptied from one box and typed into another.
 * @param {Step[]} steps
 */
function rollsTaken(steps) {
  /** @type {Map<string, number | undefined>} */
  const byBox = new Map();
  /** @type {number | undefined} */
  let ofTheEmptiedBox;
  for (const { box, entry, turn } of steps) {
    if (!box) continue;
    if (entry === null) {
      ofTheEmptiedBox = byBox.get(box) ?? ofTheEmptiedBox;
      const lastBox = [...byBox.keys()].at(-1);
      byBox.delete(box);
      if (!lastBox || lastBox === box || byBox.get(lastBox)) continue;
      byBox.set(lastBox, ofTheEmptiedBox); // the points were typed there before this box was emptied
    } else if (!byBox.has(box)) {
      byBox.set(box, turn?.roll ?? ofTheEmptiedBox);
    } else {
      continue;
    }
    ofTheEmptiedBox = undefined;
  }
  return [...byBox.values()];
}

/**
 * @param {(number | undefined)[]} taken
 * @param {Rules} rules
 * @returns {Promise<number | null>}
 */
async function rollsAfter(taken, rules) {
  const { max_rolls, save_rolls, spare_rolls, last_turn_rolls, categories, columns } = rules.definition;
  const variant = {
    ...{ dice: 1, max_rolls, save_rolls, spare_rolls, last_turn_rolls },
    categories: categories.map(({ id }) => ({ id, cases: [{ points: 1 }] })),
    columns: columns?.map(({ id }) => ({ id })),
  };
  const turns = taken.map((roll, index) => ({ box: rules.box_ids[index], dice: [1], roll }));
  const game = await replay({ variant, players: ["1"], turns });
  if (game.turns.length === turns.length || game.next_rolls === null) return game.next_rolls;
  // A turn spent rolls that an emptied box had saved. It is taken to have spent all that there were.
  return rollsAfter(taken.with(game.turns.length, game.next_rolls), rules);
}
