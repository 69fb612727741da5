// How a change moves the scores: the forecast for a new card, without and with the house rules.
import { Activity } from "../shared/activity.js";
import { getForecast } from "../shared/api.js";
import { byId, element, fill, find } from "../shared/elements.js";
import { locale, t } from "../shared/language.js";
import { histograms } from "./histograms.js";

/** @import { Forecast, Variant } from "contract" */
/** @import { Rules } from "../shared/api.js" */
/** @import { NamedRules } from "../shared/saved-rules.js" */

/** @typedef {Forecast["results"][number]} CardForecast */
/** @typedef {{name: string, result: CardForecast}} Side */

/** @type {[string, (result: CardForecast) => number][]} */
const FIGURES = [
  [t("Mean total"), (result) => result.mean],
  [t("Spread (standard deviation)"), (result) => result.sd],
  [t("A poor game (1 in 10)"), (result) => result.percentiles[10]],
  [t("A middling game"), (result) => result.percentiles[50]],
  [t("A good game (1 in 10)"), (result) => result.percentiles[90]],
];
const NUMBER = new Intl.NumberFormat(locale, { maximumFractionDigits: 0 });
const CHANGE = new Intl.NumberFormat(locale, { maximumFractionDigits: 0, signDisplay: "exceptZero" });

const activity = new Activity(byId("comparison"));
const compare = find("#compare", HTMLButtonElement);

/** @type {{name: string, variant: Variant}[]} */
let games = [];

/**
 * @param {NamedRules} definition
 * @param {Rules | null} baseRules
 */
export function offerComparison(definition, baseRules) {
  const base = baseRules ? [{ name: baseRules.definition.name, variant: baseRules.variant }] : [];
  games = [...base, { name: definition.name, variant: structuredClone(definition) }];
  compare.disabled = false;
}

export function withdrawComparison() {
  compare.disabled = true;
  activity.cancel();
  fill(activity.alert);
  fill(byId("forecasts"));
}

/** @param {Side[]} sides */
function table(sides) {
  const isAPair = sides.length > 1;
  const headings = [...sides.map(({ name }) => name), ...(isAPair ? [t("Change")] : [])];
  const rows = FIGURES.map(([label, figureOf]) => {
    const figures = sides.map(({ result }) => Math.round(figureOf(result)));
    const texts = [...figures.map(NUMBER.format), ...(isAPair ? [CHANGE.format(figures[1] - figures[0])] : [])];
    const cells = texts.map((text) => element("td", {}, text));
    return element("tr", {}, element("th", { scope: "row" }, label), cells);
  });
  const head = headings.map((heading) => element("th", { scope: "col" }, heading));
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, element("td", {}), head)),
    element("tbody", {}, rows),
  );
}

/** @param {Forecast[]} forecasts */
function method(forecasts) {
  const played = forecasts.flatMap((each) => each.games ?? []);
  if (!played.length) return t("Every outcome was weighed. The dashed line is the mean.");
  return t(
    "From {games} games or more of each, played by the computer, so a small change may be chance. The dashed line is the mean.",
    {
      games: NUMBER.format(Math.min(...played)),
    },
  );
}

compare.addEventListener("click", () =>
  activity.run(t("Playing the games out…"), async (isCurrent) => {
    /** @type {Forecast[]} */
    const forecasts = [];
    // One at a time, since each may keep the service busy for seconds.
    for (const { variant } of games) {
      forecasts.push(await getForecast({ variant, scorecards: [{}] }));
      if (!isCurrent()) return;
    }
    const sides = games.map(({ name }, index) => ({ name, result: forecasts[index].results[0] }));
    const charts = element("div", { id: "distributions" }, histograms(sides));
    fill(byId("forecasts"), charts, table(sides), element("p", { class: "quiet" }, method(forecasts)));
    byId("forecasts").scrollIntoView({ block: "nearest" });
  }),
);
