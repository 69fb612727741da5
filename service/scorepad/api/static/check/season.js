// The season: its tables, how it is ranked, and the cards that do not count in it.
import { button, element } from "../shared/elements.js";
import { t } from "../shared/language.js";
import { nameOfCard } from "../shared/lines.js";
import { seasonTable } from "../shared/ranking.js";
import { goToGame, titlesOf } from "./games.js";
import { leagueInWords } from "./league.js";
import { remarkList } from "./remarks.js";

/** @import { Sheet } from "contract" */
/** @import { Shown } from "./report.js" */
/** @import { TableName } from "./requests.js" */

/** @param {Shown} shown */
export function seasonPanel({ report, instructions, isBehind, downloadTable }) {
  const league = leagueInWords(instructions.league).map(({ text }) => text);
  if (report.games.length < 2 && !report.teams && !league.length) return null;
  /** @type {(table: TableName, label: string) => HTMLElement} */
  const download = (table, label) => button(label, () => downloadTable(table), { class: "small", disabled: isBehind });
  return element(
    "section",
    { class: "panel", id: "season" },
    element("h3", {}, t("The season")),
    seasonTable(report.season, t("Player")),
    report.teams ? seasonTable(report.teams, t("Team")) : null,
    element(
      "p",
      { class: "quiet" },
      [t("A card counts if it is complete, and no fault leaves its total open."), ...league].join(" "),
    ),
    uncounted(report),
    element(
      "div",
      { class: "actions screen-only" },
      download("season", t("Download the season")),
      report.teams ? download("teams", t("Download the teams")) : null,
    ),
  );
}

/** @param {Sheet} report */
function uncounted(report) {
  const titles = titlesOf(report);
  const cards = report.games.flatMap(({ results }, game) =>
    results
      .map((card, seat) => ({ card, seat, game }))
      .filter(({ card }) => card.counted_total === null || !card.complete),
  );
  if (!cards.length) return null;
  const list = remarkList(cards, ({ card, seat, game }) => {
    const name = nameOfCard(card, seat);
    return element(
      "li",
      {},
      element("strong", {}, name),
      ` · ${titles[game]}: `,
      card.counted_total === null ? t("A fault leaves its total open.") : t("It is unfinished."),
      " ",
      button(t("Show"), () => goToGame(game), {
        class: "link screen-only",
        "aria-label": `${t("Show")}: ${name}, ${titles[game]}`,
      }),
    );
  });
  return element("div", { id: "uncounted" }, element("h4", {}, t("Not counted")), list);
}
