// The games that this browser has kept, with a season's table for each set of rules.
import { Refusal, UNREACHABLE } from "../shared/api.js";
import { download } from "../shared/downloads.js";
import { button, byId, element, fill, listed } from "../shared/elements.js";
import { nameOfGame } from "../shared/games.js";
import { handOver } from "../shared/hand-over.js";
import { locale, t } from "../shared/language.js";
import { seasonTable } from "../shared/ranking.js";
import { askForStandings } from "./answers.js";
import { cardsAsFile } from "./export.js";
import { remembering } from "./remembering.js";
import { RetryingActivity } from "./retrying.js";
import { askForSeason } from "./season.js";
import { allMatches, removeMatch } from "./stored.js";
import { outcome } from "./table.js";

/** @import { ScoredMatch } from "./export.js" */
/** @import { Match } from "./match.js" */

/** @typedef {{reopen: (match: Match) => void, rematch: (match: Match) => void, onRemoved: () => void}} Actions */

const activity = new RetryingActivity(byId("past"));
const list = byId("past-games");
const dayAndTime = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const standingsOf = remembering(askForStandings);

/** @param {Actions} actions */
export function showPastGames(actions) {
  const matches = allMatches();
  if (!matches.length) {
    activity.cancel();
    return fill(list, element("p", { class: "quiet" }, t("Each game that you play here is kept in this browser.")));
  }
  const byRules = [...Map.groupBy(matches.toReversed(), ({ variant }) => JSON.stringify(variant)).values()];
  const parts = byRules.map((alike) => new GamesByOneSetOfRules(alike, actions));
  const downloadAll = button(t("Download all games"), () => save(parts.flatMap((part) => part.scored)), {
    disabled: true,
  });
  fill(
    list,
    parts.map((part) => part.view),
    element("div", { class: "actions screen-only" }, downloadAll),
  );
  activity.run(t("Adding up…"), async () => {
    await Promise.all(parts.map((part) => part.addUp(parts.length > 1)));
    downloadAll.disabled = !parts.some((part) => part.scored.length);
  });
}

/** @param {ScoredMatch[]} games */
function save(games) {
  const file = cardsAsFile(games.toSorted((a, b) => a.match.started - b.match.started));
  download(file, file.name);
}

class GamesByOneSetOfRules {
  /** @type {ScoredMatch[]} The oldest first. */
  scored = [];

  /**
   * @param {Match[]} matches The latest first.
   * @param {Actions} actions
   */
  constructor(matches, actions) {
    this.matches = matches;
    this.variant = matches[0].variant;
    this.heading = element("h3", {}, nameOfGame(this.variant));
    this.season = element("div", {});
    this.exits = element("div", { class: "actions screen-only" });
    this.results = matches.map(({ players }) => element("p", {}, listed(players)));
    const items = matches.map((match, index) => item(match, this.results[index], actions));
    this.view = element("section", {}, this.heading, this.season, element("ul", {}, items), this.exits);
  }

  /** @param {boolean} hasOwnDownload */
  async addUp(hasOwnDownload) {
    const scored = await Promise.all(this.matches.map((match, index) => score(match, this.results[index])));
    this.scored = scored.flat().toReversed();
    if (!this.scored.length) return;
    this.heading.textContent = this.scored[0].rules.definition.name;
    const check = () => handOver("check", { variant: this.variant, files: [cardsAsFile(this.scored)] });
    fill(
      this.exits,
      button(t("Check these games"), check, { class: "small" }),
      hasOwnDownload && button(t("Download these games"), () => save(this.scored), { class: "small" }),
    );
    const finished = this.scored.filter(({ standings }) => standings.complete);
    if (!finished.length) return;
    const season = await askForSeason(finished).catch((error) => sayIfRefused(error, this.season));
    if (season) fill(this.season, seasonTable(season, t("Player")));
  }
}

/**
 * Shows how a game stands, and returns it with its sums in a list. That is empty if the service refuses the game.
 * @param {Match} match
 * @param {HTMLElement} place
 * @returns {Promise<ScoredMatch[]>}
 */
async function score(match, place) {
  const { variant, players, scorecardsAsWritten } = match;
  const answers = await standingsOf({ variant, scorecardsAsWritten }).catch((error) => sayIfRefused(error, place));
  if (!answers) return [];
  const { standings } = answers;
  const totals = standings.results.map(({ total }, seat) => `${players[seat]} ${total}`);
  const state = standings.complete ? outcome(players, standings) : t("Unfinished");
  fill(place, element("strong", {}, state), " · ", totals.join(", "));
  return [{ ...answers, match, isUpToDate: true }];
}

/**
 * Puts a refusal where it belongs, so that one game that cannot be scored keeps no other from being shown.
 * @param {unknown} error
 * @param {HTMLElement} place
 */
function sayIfRefused(error, place) {
  if (!(error instanceof Refusal) || error.code === UNREACHABLE) throw error;
  fill(place, error.message);
  return null;
}

/**
 * @param {Match} match
 * @param {HTMLElement} result
 * @param {Actions} actions
 */
function item(match, result, { reopen, rematch, onRemoved }) {
  function remove() {
    if (!confirm(t("Remove the game of {names} for good?", { names: listed(match.players) }))) return;
    removeMatch(match);
    onRemoved();
    byId("past-title").focus();
  }
  const started = dayAndTime.format(match.started);
  return element(
    "li",
    {},
    element("div", {}, result, element("p", { class: "quiet" }, started)),
    element(
      "div",
      { class: "actions screen-only", role: "group", "aria-label": started },
      button(t("Open"), () => reopen(match), { class: "small" }),
      button(t("Rematch"), () => rematch(match), { class: "small" }),
      button(t("Remove"), remove, { class: "small" }),
    ),
  );
}
