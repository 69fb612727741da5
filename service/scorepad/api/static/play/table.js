// What is on the table: whose turn it is, the cards, their faults and the ranking.
import { byId, fill, find, listed } from "../shared/elements.js";
import { findingList } from "../shared/findings.js";
import { Grid } from "../shared/grid.js";
import { Places } from "../shared/lines.js";
import { rankingView } from "../shared/ranking.js";
import { pointsOf } from "./match.js";
import { PaperCard } from "./paper.js";
import { Turn } from "./turn.js";

/** @import { Standings } from "contract" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Match, Step } from "./match.js" */

/**
 * The service's last word on a match, which lets it be drawn with no connection.
 * @typedef {object} Answers
 * @property {string} of Which match they are for.
 * @property {Rules} rules
 * @property {Standings} standings
 * @property {string[]} countIds The bonuses that a card counts.
 * @property {number | null} rolls How many rolls the next turn may have.
 */

export class Table {
  /**
   * @param {HTMLElement} view
   * @param {Match} match
   * @param {Answers} answers
   * @param {(step: Step) => void} take It is given each step that a player makes.
   */
  constructor(view, match, { rules, countIds }, take) {
    const isTyped = find("#way :checked", HTMLInputElement).value === "points";
    this.match = match;
    this.rules = rules;
    this.places = new Places(rules);
    this.paper = isTyped ? new PaperCard(match, rules, countIds, take) : null;
    this.turn = isTyped ? null : new Turn(view, match, rules, take);
    this.grid = new Grid(rules, match.players, "The cards", (...place) => this.paper?.inputFor(...place) ?? null);
    fill(byId("match-grid"), this.grid.view);
    byId("match").classList.toggle("typed", isTyped);
  }

  /**
   * @param {Answers} answers
   * @param {boolean} isUpToDate
   */
  show({ standings, rolls }, isUpToDate) {
    byId("whose-turn").textContent = this.#whoseTurn(standings);
    byId("last-step").textContent = this.#lastStep();
    byId("throwing").hidden = !this.turn || standings.complete;
    byId("cards").classList.toggle("stale", !isUpToDate);
    this.grid.show(standings.results);
    this.paper?.show();
    this.turn?.allowRolls(this.match.turns ? rolls : null);
    fill(byId("match-faults"), findingList(standings.results, this.grid));
    fill(byId("match-ranking"), rankingView(standings, this.rules));
  }

  /**
   * Brings the dice of a step back, so that only the box has to be chosen again.
   * @param {Step} step
   */
  takeBack(step) {
    this.turn?.begin(step.turn);
  }

  /** @param {Standings} standings */
  #whoseTurn({ complete, winners }) {
    const { players, next } = this.match;
    if (!complete) return `${players[next.seat]} to play`;
    if (!winners.length) return "The cards are full, but have faults";
    return `${listed(winners.map((seat) => players[seat]))} ${winners.length > 1 ? "share the win" : "wins"}`;
  }

  #lastStep() {
    const rounds = this.rules.box_ids.length;
    const round = `Round ${Math.min(this.match.next.round, rounds)} of ${rounds}.`;
    const step = this.match.steps.at(-1);
    if (!step?.box || step.entry === null) return round;
    const { seat, box, entry } = step;
    return `${round} ${this.match.players[seat]} scored ${pointsOf(entry)} in ${this.places.get(box).name}.`;
  }
}
