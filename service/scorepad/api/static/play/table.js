// What is on the table: whose turn it is, the cards, their faults and the ranking.
import { byId, element, fill, find, listed } from "../shared/elements.js";
import { findingList } from "../shared/findings.js";
import { Grid } from "../shared/grid.js";
import { t, tParts } from "../shared/language.js";
import { Places } from "../shared/lines.js";
import { rankingView } from "../shared/ranking.js";
import { pointsOf } from "./match.js";
import { PaperCard } from "./paper.js";
import { usualRolls } from "./rolls.js";
import { Turn } from "./turn.js";

/** @import { Standings } from "contract" */
/** @import { Activity } from "../shared/activity.js" */
/** @import { Child } from "../shared/child.d.ts" */
/** @import { Answers } from "./answers.js" */
/** @import { Match } from "./match.js" */
/** @import { Change } from "./view.js" */

export class Table {
  /** @type {Standings | null} */
  #listed = null;

  /**
   * @param {Match} match
   * @param {Answers} answers
   * @param {{change: Change, check: () => void, activity: Activity}} actions
   */
  constructor(match, { rules, countIds }, { change, check, activity }) {
    const isTyped = find("#way :checked", HTMLInputElement).value === "points";
    this.rules = rules;
    this.places = new Places(rules);
    this.paper = isTyped ? new PaperCard(match.players, rules, countIds, change, check) : null;
    this.turn = isTyped ? null : new Turn(match, rules, change, activity);
    this.grid = new Grid(rules, match.players, t("The cards"), (...place) => this.paper?.inputFor(...place) ?? null);
    fill(byId("match-grid"), this.grid.view);
    byId("match").classList.toggle("typed", isTyped);
  }

  get isBeingTypedIn() {
    return Boolean(this.paper?.isBeingTypedIn);
  }

  /**
   * @param {Match} match
   * @param {Answers} answers
   * @param {boolean} isUpToDate
   */
  show(match, { standings, allowedRolls = [] }, isUpToDate) {
    say("whose-turn", standings.complete ? outcome(match.players, standings) : whoseTurn(match));
    say("last-step", [this.#round(match), " ", this.#lastScore(match)]);
    say("saved-rolls", standings.complete ? "" : this.#savedRolls(match, allowedRolls));
    byId("throwing").hidden = !this.turn || standings.complete;
    byId("cards").classList.toggle("stale", !isUpToDate);
    this.grid.show(isUpToDate ? standings.results : withBoxesOf(match, standings));
    this.paper?.show(match);
    if (!this.isBeingTypedIn) fill(byId("mistyped"), this.paper?.advice.map(adviceView));
    this.turn?.show(match, allowedRolls[match.next.seat] ?? null);
    // Drawing these anew would take a button from under a finger, and have a screen reader repeat the faults.
    if (standings === this.#listed) return;
    this.#listed = standings;
    fill(byId("match-faults"), findingList(standings.results, this.grid));
    fill(byId("match-ranking"), rankingView(standings, this.rules));
  }

  /** @param {Match} match */
  #round(match) {
    const rounds = this.rules.box_ids.length;
    return t("Round {round} of {rounds}.", { round: Math.min(match.next.round, rounds), rounds });
  }

  /** @param {Match} match */
  #lastScore({ steps, players }) {
    const step = steps.at(-1);
    const points = pointsOf(step?.entry);
    if (!step?.box || points === undefined) return "";
    return tParts("{name} scored {points} in {box}.", {
      name: shortened(players[step.seat]),
      points: String(points),
      box: this.places.get(step.box).name,
    });
  }

  /**
   * @param {Match} match
   * @param {(number | null)[]} allowedRolls
   */
  #savedRolls({ scorecards }, allowedRolls) {
    if (!this.rules.definition.save_rolls || !allowedRolls.length) return "";
    const counts = scorecards.map((card, seat) => {
      const saved = (allowedRolls[seat] ?? 0) - usualRolls(this.rules, card);
      return `${card.player} ${Math.max(saved, 0)}`;
    });
    return t("Saved rolls: {counts}", { counts: counts.join(", ") });
  }
}

/**
 * Returns who has won a complete game.
 * @param {string[]} players
 * @param {Standings} standings
 */
export function outcome(players, { winners }) {
  const names = listed(winners.map((seat) => players[seat]));
  if (!winners.length) return t("The cards are full, but have faults");
  return winners.length > 1 ? t("{names} share the win", { names }) : t("{name} wins", { name: names });
}

/** @param {{name: string, advice: string}} mistyped */
const adviceView = ({ name, advice }) =>
  element("li", { class: "error" }, element("strong", {}, name), element("p", {}, advice));

/** @param {string} name */
const shortened = (name) => element("span", { class: "player" }, name);

/** @param {Match} match */
const whoseTurn = ({ players, next }) => tParts("{name} to play", { name: shortened(players[next.seat]) });

/**
 * Returns the last results with the boxes as they are now, so that what was entered shows with no connection.
 * @param {Match} match
 * @param {Standings} standings
 */
function withBoxesOf({ scorecards }, { results }) {
  return results.map((result, seat) => {
    const boxes = Object.keys(result.boxes).map((box) => [box, pointsOf(scorecards[seat].boxes[box]) ?? null]);
    return { ...result, boxes: Object.fromEntries(boxes) };
  });
}

/**
 * Sets a text only if it differs, since a screen reader would say it again.
 * @param {string} id
 * @param {Child} text
 */
function say(id, text) {
  const drawn = element("p", {}, text);
  if (byId(id).textContent !== drawn.textContent) fill(byId(id), [...drawn.childNodes]);
}
