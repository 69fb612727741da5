// Each player's chance to win, shown on request and then after every turn.
import { getForecast } from "../shared/api.js";
import { byId, element, fill, find } from "../shared/elements.js";
import { locale, t } from "../shared/language.js";
import { RetryingActivity } from "./retrying.js";

/** @import { Forecast, Standings } from "contract" */
/** @import { Match } from "./match.js" */

export const MOST_CARDS_IN_A_FORECAST = 16;

const activity = new RetryingActivity(byId("chances"));
const isWanted = find("#show-chances", HTMLInputElement);
const shown = byId("chances-shown");
const percent = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 });

let asked = "";
/** @type {Promise<unknown>} */
let underWay = Promise.resolve();

/**
 * Returns a chance in per cent. One that is open is never rounded to none or to certainty.
 * @param {number} chance
 * @param {boolean} isExact
 */
export function asPercent(chance, isExact) {
  const smallest = 0.001;
  if (isExact && (chance < Number.EPSILON || chance > 1 - 1e-9)) return percent.format(Math.round(chance));
  if (chance < smallest) return `< ${percent.format(smallest)}`;
  return chance > 1 - smallest ? `> ${percent.format(1 - smallest)}` : percent.format(chance);
}

/**
 * @param {Match} match
 * @param {Standings} standings
 * @param {boolean} isUpToDate
 */
export function showChances(match, standings, isUpToDate) {
  const { variant, scorecards, players } = match;
  const isOffered = !standings.complete && players.length > 1 && players.length <= MOST_CARDS_IN_A_FORECAST;
  byId("chances").hidden = !isOffered;
  isWanted.onchange = () => showChances(match, standings, isUpToDate);
  const question = isOffered && isWanted.checked ? JSON.stringify([variant, scorecards]) : "";
  if (question === asked) return;
  activity.cancel();
  fill(shown);
  asked = isUpToDate ? question : "";
  if (!asked) return;
  activity.run(t("Working out the chances…"), async (isCurrent) => {
    await underWay; // a forecast may take seconds, and one for each quick entry would pile up
    if (!isCurrent()) return;
    const answer = getForecast({ variant, scorecards });
    underWay = answer.catch(() => null);
    const forecast = await answer;
    if (isCurrent()) fill(shown, chancesView(forecast, players));
  });
}

/**
 * @param {Forecast} forecast
 * @param {string[]} players
 */
function chancesView({ results, exact, margin = 0 }, players) {
  const headings = [t("Player"), t("Expected total"), t("Chance to win")];
  const rows = results.map(({ mean, win_chance = 0 }, seat) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, players[seat], element("meter", { value: win_chance, "aria-hidden": "true" })),
      element("td", {}, String(Math.round(mean))),
      element("td", {}, asPercent(win_chance, exact)),
    ),
  );
  const head = element(
    "tr",
    {},
    headings.map((heading) => element("th", { scope: "col" }, heading)),
  );
  const remarks = [
    t("Everyone is taken to play for their best total, with no saved or spare rolls."),
    !exact &&
      t("The chances come from games played out, and may be off by {margin}.", { margin: percent.format(margin) }),
  ];
  return [
    element("table", { class: "ranking" }, element("thead", {}, head), element("tbody", {}, rows)),
    element("p", { class: "quiet" }, remarks.filter(Boolean).join(" ")),
  ];
}
