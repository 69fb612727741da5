// The form that starts a game. What is entered in it is stored, so that it survives a reload.
import { Refusal } from "../shared/api.js";
import { Chooser } from "../shared/chooser.js";
import { find, linesOf } from "../shared/elements.js";
import { DEFAULT_GAME } from "../shared/games.js";
import { t } from "../shared/language.js";
import { latestVersionOf } from "../shared/saved-rules.js";
import { load, onChangeElsewhere, store } from "../shared/storage.js";
import { likeNames } from "./names.js";

/** @import { Variant } from "contract" */

/** @typedef {{variant: Variant, players: string}} Entered */

const KEY = "scorepad.set-up";

const chooser = new Chooser(find("#play-game", HTMLSelectElement), DEFAULT_GAME, remember);
const playersField = find("#play-players", HTMLTextAreaElement);

const stored = () => load(KEY, (/** @type {Entered} */ { variant, players }) => variant && typeof players === "string");

function remember() {
  store(KEY, { variant: chooser.variant, players: playersField.value });
}

/** @param {Entered | null} entered */
function show(entered) {
  if (!entered) return;
  chooser.choose(latestVersionOf(entered.variant));
  playersField.value = entered.players;
}

/**
 * Fills the form in as it was left, or else as for the game on the table.
 * @param {{variant: Variant, players: string[]} | null} match
 */
export function fillSetUp(match) {
  show(stored() ?? (match && { variant: match.variant, players: match.players.join("\n") }));
}

/** @param {Variant} variant */
export function chooseGame(variant) {
  chooser.choose(variant);
  remember();
}

/** Returns the game and its players, or throws a refusal. */
export function readSetUp() {
  const players = linesOf(playersField.value);
  if (!players.length) throw new Refusal(t("Name at least one player."));
  const [first, second] = likeNames(players) ?? [];
  if (!first) return { variant: chooser.variant, players };
  throw new Refusal(
    t("“{first}” and “{second}” would count as one player. Add an initial to one of them.", { first, second }),
  );
}

playersField.addEventListener("input", remember);
onChangeElsewhere(KEY, () => show(stored()));
