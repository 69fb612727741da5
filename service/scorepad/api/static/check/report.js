// The parts of a report, from the headline down.
import { differencesBetween } from "../rules/differences.js";
import { button, byId, element, listed } from "../shared/elements.js";
import { messageOf } from "../shared/findings.js";
import { handOver } from "../shared/hand-over.js";
import { plural, t } from "../shared/language.js";
import { anyCellPanel } from "./any-cell.js";
import { spellingPanel } from "./encodings.js";
import { gameList } from "./games.js";
import { leaguePanel } from "./league.js";
import { photoPanels } from "./photos.js";
import { doubtsPanel, otherGamePanels, passedOverPanel, readingPanel, skippedPanel } from "./remarks.js";
import { saveReport } from "./saving.js";
import { seasonPanel } from "./season.js";
import { outdatedPanel, settledPanel } from "./settled.js";
import { verdictOn } from "./verdict.js";

/** @import { Instructions } from "./instructions.js" */
/** @import { HeldFile } from "./intake.js" */
/** @import { Checked, TableName } from "./requests.js" */

/**
 * @typedef {object} Present
 * @property {Instructions} instructions
 * @property {boolean} isBehind The report is older than the instructions.
 * @property {(table: TableName) => void} downloadTable
 * @property {(file: HeldFile) => void} removeFile
 */
/** @typedef {Checked & Present} Shown All that a report is drawn from. */

const MOST_FILES_NAMED = 3;

/** @param {HeldFile[]} files */
export const namesOfFiles = (files) =>
  files.length > MOST_FILES_NAMED
    ? plural(files.length, "{count} file", "{count} files")
    : listed(files.map((file) => file.name));

/** @param {Shown} shown */
export const reportParts = (shown) => [
  summary(shown),
  outdatedPanel(shown.instructions),
  spellingPanel(shown.report, shown.instructions),
  otherGamePanels(shown),
  photoPanels(shown),
  doubtsPanel(shown),
  skippedPanel(shown),
  seasonPanel(shown),
  leaguePanel(shown),
  gameList(shown),
  anyCellPanel(shown),
  settledPanel(shown.instructions, shown),
  passedOverPanel(shown),
  readingPanel(shown),
];

/** @param {Shown} shown */
function summary(shown) {
  const { report, instructions, variant, isBehind, downloadTable } = shown;
  const { headline, tone } = verdictOn(report);
  const cardCount = report.games.reduce((sum, game) => sum + game.results.length, 0);
  const files = listed(instructions.files.map((file) => file.name));
  const cards = plural(cardCount, "{count} card", "{count} cards");
  const link = { class: "link screen-only" };
  return element(
    "div",
    { class: `panel ${tone}`, id: "summary" },
    element("h2", { id: "verdict", tabindex: -1 }, headline),
    element(
      "p",
      { class: "quiet" },
      `${files}: `,
      plural(report.games.length, "{cards} in {count} game", "{cards} in {count} games", { cards }),
    ),
    element(
      "p",
      { id: "game-found" },
      whichGame(shown),
      " ",
      button(t("Change the game"), () => byId("check-game").focus(), link),
      " ",
      button(t("Change its rules"), () => handOver("rules", { variant }), link),
    ),
    element(
      "div",
      { class: "actions screen-only" },
      button(t("Save the report"), () => saveReport(byId("report"), files), { disabled: isBehind }),
      button(t("Print"), () => print(), { disabled: isBehind }),
      button(t("Download the ranking"), () => downloadTable("ranking"), { disabled: isBehind }),
    ),
  );
}

/** @param {Shown} shown */
function whichGame({ report, rules, baseRules, wasFound }) {
  const game = rules.definition.name;
  if (!wasFound) return t("Checked as {game}.", { game });
  const houseRules = report.definition && report.findings.find((finding) => finding.code === "variant_assumed");
  if (!houseRules) return t("Found to be {game}.", { game });
  const differences = baseRules ? differencesBetween(baseRules, rules) : [];
  return [messageOf(houseRules), ...differences.map(({ label, now }) => `${label}: ${now}`)].join(" ");
}
