// The season's table of some games, which the checker works out from their cards.
import { call } from "../shared/api.js";
import { cardsAsFile } from "./export.js";
import { Match } from "./match.js";
import { identityOfName, toldApart } from "./names.js";

/** @import { Sheet } from "contract" */
/** @import { ScoredMatch } from "./export.js" */

/**
 * Returns a record for each player, who is named as in their last game.
 * @param {ScoredMatch[]} games All by the same rules.
 */
export async function askForSeason(games) {
  const names = new Map(games.flatMap(({ match }) => toldApart(match.players)).map((n) => [identityOfName(n), n]));
  // On a sheet, a player called "Total" or "7" would not be taken for one.
  const aliases = new Map([...names.keys()].map((identity, index) => [identity, `Player ${index + 1}`]));
  const nameByAlias = new Map([...aliases].map(([identity, alias]) => [alias, names.get(identity)]));

  const { variant } = games[0].match;
  const body = new FormData();
  body.append("variant", typeof variant === "string" ? variant : JSON.stringify(variant));
  body.append(
    "file",
    cardsAsFile(games.map(withNoBlankCard), (name) => aliases.get(identityOfName(name)) ?? name),
  );
  /** @type {Sheet} */
  const { season } = await call("v1/sheet", { method: "POST", body });
  return season.map((record) => ({ ...record, player: nameByAlias.get(record.player ?? "") ?? null }));
}

/**
 * Returns the game with a box crossed out for whoever had no turn before an outright win.
 * The checker passes a blank card over, and gives no win where there is no rival.
 * @param {ScoredMatch} game
 */
function withNoBlankCard(game) {
  const { match, rules } = game;
  const crossedOut = match.scorecards.flatMap(({ boxes }, seat) =>
    Object.keys(boxes).length ? [] : [{ seat, box: rules.box_ids[0], entry: 0 }],
  );
  return { ...game, match: new Match({ ...match, steps: [...match.steps, ...crossedOut] }) };
}
