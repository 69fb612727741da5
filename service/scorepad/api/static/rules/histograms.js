// Distributions of final totals as bar charts. All have the same axes, so that they can be compared by eye.
import { element, shape } from "../shared/elements.js";
import { t } from "../shared/language.js";

/** @import { Outlook, Side } from "./comparison.js" */

/** @typedef {{start: number, step: number, bars: number}} Axis Each bar holds `step` totals. */

const MOST_BARS = 45;
const MOST_TICKS = 4;
const BAR_AREA = 86; // percent of the height; the numbers stand below

/** @param {Side[]} sides */
export function histograms(sides) {
  const axis = axisFor(sides.map(({ outlook }) => outlook));
  const chances = sides.map(({ outlook }) => chancesByBar(outlook, axis));
  const tallest = Math.max(...chances.flat());
  return sides.map((side, index) => {
    const heights = chances[index].map((chance) => (BAR_AREA * chance) / tallest);
    return element("figure", {}, element("figcaption", {}, side.name), chart(side.outlook, heights, axis));
  });
}

/**
 * Returns the least of 1, 2, 5, 10, 20 and so on that is at least this.
 * @param {number} least
 */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/**
 * Returns an axis that leaves out only the rarest hundredth of games at each end.
 * @param {Outlook[]} outlooks
 * @returns {Axis}
 */
function axisFor(outlooks) {
  const lowest = Math.min(...outlooks.flatMap((outlook) => [outlook.percentiles[1], outlook.mean]));
  const highest = Math.max(...outlooks.flatMap((outlook) => [outlook.percentiles[99], outlook.mean]));
  const step = roundStep((highest - lowest) / MOST_BARS);
  const start = (Math.floor(lowest / step) - 1) * step;
  return { start, step, bars: Math.floor((highest - start) / step) + 2 };
}

/**
 * @param {Outlook} outlook
 * @param {Axis} axis
 * @returns {number[]}
 */
function chancesByBar({ distribution }, { start, step, bars }) {
  const chances = Array(bars).fill(0);
  for (const { total, chance } of distribution) {
    const bar = Math.floor((total - start) / step);
    if (bar >= 0 && bar < bars) chances[bar] += chance;
  }
  return chances;
}

/**
 * @param {Outlook} outlook
 * @param {number[]} heights In percent.
 * @param {Axis} axis
 */
function chart({ mean, percentiles }, heights, { start, step, bars }) {
  const span = step * bars;
  /** @param {number} total */
  const x = (total) => `${(100 * (total + 0.5 - start)) / span}%`;
  const columns = heights.map((height, bar) =>
    shape("rect", {
      x: `${(100 * bar) / bars}%`,
      width: `${85 / bars}%`,
      y: `${BAR_AREA - height}%`,
      height: `${height}%`,
    }),
  );
  const gap = roundStep(span / MOST_TICKS);
  const ticks = [];
  for (let total = Math.ceil((start + step) / gap) * gap; total < start + span - step; total += gap) {
    ticks.push(shape("text", { x: x(total), y: "99%" }, String(total)));
  }
  const summary = t("Eight games in ten end between {low} and {high}.", {
    low: percentiles[10],
    high: percentiles[90],
  });
  const meanLine = shape("line", { x1: x(mean), x2: x(mean), y1: 0, y2: `${BAR_AREA}%` });
  return shape("svg", { role: "img", "aria-label": summary }, columns, meanLine, ticks);
}
