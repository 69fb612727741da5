// The games in the browser's storage: the one on the table, and each past one under a key of its own.
import { keysUnder, load, onChangeElsewhere, remove, store } from "../shared/storage.js";
import { Match } from "./match.js";

/** @import { StoredMatch } from "./match.js" */

const CURRENT_KEY = "scorepad.game";
const PAST_KEY = "scorepad.past-game";

/** @param {Match} match */
const pastKeyOf = ({ id }) => `${PAST_KEY}.${id}`;

/** @param {StoredMatch} record */
const isWhole = ({ variant, players, steps }) =>
  variant && players.map(String).length && steps?.every((step) => step.seat in players);

/** @param {string} key */
function matchAt(key) {
  const record = load(key, isWhole);
  if (!record) return null;
  const match = new Match(record);
  if (!record.id) store(key, match); // so that every tab knows it by the id that it has just been given
  return match;
}

export const currentMatch = () => matchAt(CURRENT_KEY);

/** Returns every game in which anything was entered, the oldest first. */
export function allMatches() {
  const matches = [...keysUnder(`${PAST_KEY}.`), CURRENT_KEY].flatMap((key) => matchAt(key) ?? []);
  const byId = new Map(matches.map((match) => [match.id, match]));
  return [...byId.values()].filter((match) => !match.isBlank).sort((a, b) => a.started - b.started);
}

/**
 * Changes a game as it is stored now, since another tab may have played on or put it away. Returns the result.
 * @param {Match} match
 * @param {(match: Match) => void} change
 */
export function changeMatch(match, change) {
  const current = currentMatch();
  const key = !current || current.id === match.id ? CURRENT_KEY : pastKeyOf(match);
  const latest = matchAt(key) ?? match;
  const turn = JSON.stringify(latest.next);
  change(latest);
  // A box that waits to be scored was chosen for that turn, and must not go to the next player.
  if (JSON.stringify(latest.next) !== turn) latest.draft.box = undefined;
  store(key, latest);
  return latest;
}

/**
 * Puts a game on the table, and the one that was there among the past games. Returns whether it did.
 * @param {Match} match
 * @param {() => boolean} mayGoOn It is asked if the browser would not keep the game that was there.
 */
export function putOnTheTable(match, mayGoOn) {
  const former = currentMatch();
  if (former?.id === match.id) return true;
  if (former && !former.isBlank && !store(pastKeyOf(former), former) && !mayGoOn()) {
    remove(pastKeyOf(former));
    return false;
  }
  if (store(CURRENT_KEY, matchAt(pastKeyOf(match)) ?? match)) remove(pastKeyOf(match));
  return true;
}

/** @param {Match} match */
export function removeMatch(match) {
  remove(pastKeyOf(match));
  if (currentMatch()?.id === match.id) remove(CURRENT_KEY);
}

/**
 * Calls the listener whenever another tab may have changed a game.
 * @param {() => void} listener
 */
export function onMatchesChanged(listener) {
  onChangeElsewhere(CURRENT_KEY, (key) => key === CURRENT_KEY && listener());
  onChangeElsewhere(PAST_KEY, listener);
  // A page that comes back from the browser's history has missed what was stored meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
