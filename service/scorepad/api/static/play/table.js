// What is on the table: whose turn it is, the cards, their faults and the ranking.
import { byId, fill, listed } from "../shared/elements.js";
import { findingList } from "../shared/findings.js";
import { Grid } from "../shared/grid.js";
import { placesById } from "../shared/lines.js";
import { rankingTable } from "../shared/ranking.js";
import { pointsOf } from "./match.js";
import { PaperCard } from "./paper.js";
import { Turn } from "./turn.js";

export class Table {
  // `take` is given each step that a player makes.
  constructor(view, match, { rules, countIds }, take) {
    const isTyped = byId("way").querySelector(":checked").value === "points";
    this.match = match;
    this.rules = rules;
    this.places = placesById(rules);
    this.paper = isTyped ? new PaperCard(match, rules, countIds, take) : null;
    this.turn = isTyped ? null : new Turn(view, match, rules, take);
    this.grid = new Grid(rules, match.players, "The cards", (...place) => this.paper?.inputFor(...place));
    fill(byId("match-grid"), this.grid.view);
    byId("match").classList.toggle("typed", isTyped);
  }

  show({ standings, rolls }, isUpToDate) {
    byId("whose-turn").textContent = this.#whoseTurn(standings);
    byId("last-step").textContent = this.#lastStep();
    byId("throwing").hidden = !this.turn || standings.complete;
    byId("cards").classList.toggle("stale", !isUpToDate);
    this.grid.show(standings.results);
    this.paper?.show();
    this.turn?.allowRolls(rolls);
    fill(byId("match-faults"), findingList(standings.results, this.grid));
    fill(byId("match-ranking"), rankingTable(standings));
  }

  // The dice come back, so that only the box has to be chosen again.
  takeBack(step) {
    this.turn?.begin(step.turn);
  }

  #whoseTurn({ complete, winners }) {
    const { players, next } = this.match;
    if (!complete) return `${players[next.seat]} to play`;
    if (!winners.length) return "The cards are full, but have faults";
    return `${listed(winners.map((seat) => players[seat]))} ${winners.length > 1 ? "share the win" : "wins"}`;
  }

  #lastStep() {
    const rounds = this.rules.box_ids.length;
    const round = `Round ${Math.min(this.match.next.round, rounds)} of ${rounds}.`;
    const { seat, box, entry } = this.match.steps.at(-1) ?? {};
    if (!box || entry === null) return round;
    return `${round} ${this.match.players[seat]} scored ${pointsOf(entry)} in ${this.places.get(box).name}.`;
  }
}
