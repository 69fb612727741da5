// The headline of a report. It is green only if nothing needs a look.
import { counted, listed } from "../shared/elements.js";
import { countFaults } from "../shared/findings.js";

/** @import { Sheet } from "contract" */

/** @param {Sheet} report */
export const doubtsOf = (report) => report.findings.filter((finding) => finding.doubt);

/** @param {Sheet} report */
export const skippedOf = (report) => report.ignored.filter((part) => !part.harmless);

/** @param {Sheet} report */
export function verdictOn(report) {
  const faulty = report.games.filter((game) => !game.valid);
  const doubts = doubtsOf(report).length;
  const skipped = skippedOf(report).length + (report.ignored_omitted ?? 0);
  const unfinished = report.games.filter((game) => !game.complete).length;
  const reservations = [
    doubts && `${counted(doubts, "doubt")} about the reading`,
    skipped && `${counted(skipped, "part")} skipped`,
    unfinished && `${counted(unfinished, "game")} unfinished`,
  ].filter((reservation) => reservation !== 0);

  if (faulty.length) {
    const faults = countFaults(faulty.flatMap((game) => game.results));
    const found = `${counted(faults, "fault")} in ${faulty.length} of ${counted(report.games.length, "game")}`;
    return { headline: listed([found, ...reservations]), tone: "faulty" };
  }
  if (!reservations.length) return { headline: "Every card is valid", tone: "valid" };
  return { headline: `No faults, but ${listed(reservations)}`, tone: doubts ? "faulty" : "unsure" };
}
