// What the service says of a game. Its last answers are stored, so that the cards can be drawn with no connection.
import * as api from "../shared/api.js";
import { cache, load } from "../shared/storage.js";
import { remembering } from "./remembering.js";
import { allowedRolls } from "./rolls.js";

/** @import { Standings, Variant } from "contract" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Match } from "./match.js" */

/**
 * @typedef {object} Answers
 * @property {string} of The game and the players that they are for.
 * @property {Rules} rules
 * @property {Standings} standings
 * @property {string[]} countIds The bonuses that a card counts.
 * @property {(number | null)[]} [allowedRolls] The rolls of each player's next turn, where rolls are saved or spare.
 */

const KEY = "scorepad.game.answers";

/** @param {Match} match */
const identityOf = ({ variant, players }) => JSON.stringify([variant, players]);

const rulesOf = remembering(async (/** @type {Variant} */ variant) => {
  const [rules, newGame] = await Promise.all([
    api.getRules(variant),
    api.replay({ variant, players: ["1"], turns: [] }),
  ]);
  return { rules, countIds: Object.keys(newGame.scorecards[0].bonus_counts ?? {}) };
});

/**
 * Returns the rules of a game, and how it stands.
 * @param {Pick<Match, "variant" | "scorecardsAsWritten">} match
 */
export async function askForStandings({ variant, scorecardsAsWritten }) {
  const [game, standings] = await Promise.all([
    rulesOf(variant),
    api.rank({ variant, scorecards: scorecardsAsWritten }),
  ]);
  return { ...game, standings };
}

/**
 * @param {Match} match
 * @returns {Promise<Answers>}
 */
export async function askAbout(match) {
  const answers = await askForStandings(match);
  return { ...answers, of: identityOf(match), allowedRolls: await allowedRolls(match, answers.rules) };
}

/** @param {Answers} answers */
export const cacheAnswers = (answers) => cache(KEY, answers);

/** @param {Match} match */
export function cachedAnswers(match) {
  const cached = load(KEY, (/** @type {Answers} */ { rules, standings }) => rules && standings);
  return cached?.of === identityOf(match) ? cached : null;
}
