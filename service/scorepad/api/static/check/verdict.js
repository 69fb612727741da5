// The headline of a report. It is green only if nothing needs a look.
import { listed } from "../shared/elements.js";
import { countFaults } from "../shared/findings.js";
import { plural, t } from "../shared/language.js";

/** @import { Finding, Sheet, SheetGame } from "contract" */

/** @param {{findings: Finding[]}} sheetOrCard */
export const doubtsOf = ({ findings }) => findings.filter((finding) => finding.doubt);

/** @param {SheetGame} game */
export const countDoubts = (game) => game.results.flatMap(doubtsOf).length;

/** @param {Sheet} report */
export const skippedOf = (report) => report.ignored.filter((part) => !part.harmless);

/** @param {Sheet} report */
export function verdictOn(report) {
  const faulty = report.games.filter((game) => !game.valid);
  const doubts = report.games.reduce((sum, game) => sum + countDoubts(game), doubtsOf(report).length);
  const skipped = skippedOf(report).length + (report.ignored_omitted ?? 0);
  const unfinished = report.games.filter((game) => !game.complete).length;
  const reservations = [
    doubts && plural(doubts, "{count} doubt about the reading", "{count} doubts about the reading"),
    skipped && plural(skipped, "{count} part skipped", "{count} parts skipped"),
    unfinished && plural(unfinished, "{count} game unfinished", "{count} games unfinished"),
  ].filter((reservation) => reservation !== 0);

  if (faulty.length) {
    const faults = plural(countFaults(faulty.flatMap((game) => game.results)), "{count} fault", "{count} faults");
    const found = plural(
      report.games.length,
      "{faults} in {some} of {count} game",
      "{faults} in {some} of {count} games",
      {
        faults,
        some: faulty.length,
      },
    );
    return { headline: listed([found, ...reservations]), tone: "faulty" };
  }
  if (!reservations.length) return { headline: t("Every card is valid"), tone: "valid" };
  const headline = t("No faults, but {reservations}", { reservations: listed(reservations) });
  return { headline, tone: doubts ? "faulty" : "unsure" };
}
