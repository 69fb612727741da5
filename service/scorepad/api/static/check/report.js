// The parts of a report, from the headline down.
import { AUTO } from "../shared/chooser.js";
import { button, byId, counted, element, listed, prose } from "../shared/elements.js";
import { handOver } from "../shared/hand-over.js";
import { gameList } from "./games.js";
import { doubtsPanel, leadsToOtherGames, readingPanel, skippedPanel } from "./remarks.js";
import { saveReport } from "./saving.js";
import { seasonPanel } from "./season.js";
import { verdictOn } from "./verdict.js";

/** @import { Sheet, Variant } from "contract" */
/** @import { Rules, SheetRequest, TableName } from "../shared/api.js" */

/**
 * @typedef {object} Checked
 * @property {SheetRequest} request
 * @property {Sheet} report
 * @property {Variant} variant That of most cards.
 * @property {Rules} rules
 * @property {Map<string, Rules>} [otherRules] By id, where some tabs are of other games.
 */

/**
 * What the buttons of a report do.
 * @typedef {object} Actions
 * @property {(variant: Variant) => void} checkAs
 * @property {(text: string, meaning: string | null) => void} setLabel
 * @property {(table: TableName) => void} downloadTable
 */

/**
 * @param {Checked} checked
 * @param {Actions} actions
 */
export function reportParts(checked, actions) {
  const { report, rules } = checked;
  return [
    summary(checked, actions),
    leadsToOtherGames(report, actions),
    doubtsPanel(report, rules, actions),
    skippedPanel(report),
    seasonPanel(report, actions),
    gameList(report, (game) => checked.otherRules?.get(game.variant) ?? rules),
    readingPanel(report, rules, actions),
  ];
}

/**
 * @param {Checked} checked
 * @param {Actions} actions
 */
function summary({ request, report, rules, variant }, actions) {
  const { headline, tone } = verdictOn(report);
  const cards = report.games.reduce((sum, game) => sum + game.results.length, 0);
  const files = listed(request.files.map((file) => file.name));
  const found = request.variant === AUTO && report.findings.find((finding) => finding.code === "variant_assumed");
  const name = rules.definition.name;
  const game = report.definition && found ? prose(found.detail) : `${found ? "Found to be" : "Checked as"} ${name}.`;
  const controls = { class: "link screen-only" };
  return element(
    "div",
    { class: `panel ${tone}`, id: "summary" },
    element("h2", { id: "verdict", tabindex: -1 }, headline),
    element("p", { class: "quiet" }, `${files}: ${counted(cards, "card")} in ${counted(report.games.length, "game")}`),
    element(
      "p",
      { id: "game-found" },
      game,
      " ",
      button("Change the game", () => byId("check-game").focus(), controls),
      " ",
      button("Change its rules", () => handOver("rules", { variant }), controls),
    ),
    element(
      "div",
      { class: "actions screen-only" },
      button("Save the report", () => saveReport(byId("report"), files)),
      button("Print", () => print()),
      button("Download the ranking", () => actions.downloadTable("ranking")),
    ),
  );
}
