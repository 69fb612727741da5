// Distributions of final totals as bar charts. All have the same axes, so that they can be compared by eye.
import { element, shape } from "../shared/elements.js";
import { t } from "../shared/language.js";

/** @import { CardForecast, Side } from "./comparison.js" */

/** @typedef {{start: number, step: number, bars: number}} Axis Each bar holds `step` totals. */

const MOST_BARS = 45;
const MOST_TICKS = 4;
const BAR_AREA = 86; // percent of the height; the numbers stand below

/** @param {Side[]} sides */
export function histograms(sides) {
  const axis = axisFor(sides.map(({ result }) => result));
  const chances = sides.map(({ result }) => chancesByBar(result, axis));
  const tallest = Math.max(...chances.flat());
  return sides.map((side, index) => {
    const heights = chances[index].map((chance) => (BAR_AREA * chance) / tallest);
    return element("figure", {}, element("figcaption", {}, side.name), chart(side.result, heights, axis));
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
 * @param {CardForecast[]} results
 * @returns {Axis}
 */
function axisFor(results) {
  const lowest = Math.min(...results.flatMap((result) => [result.percentiles[1], result.mean]));
  const highest = Math.max(...results.flatMap((result) => [result.percentiles[99], result.mean]));
  const step = roundStep((highest - lowest) / MOST_BARS);
  const start = (Math.floor(lowest / step) - 1) * step;
  return { start, step, bars: Math.floor((highest - start) / step) + 2 };
}

/**
 * @param {CardForecast} result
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
 * @param {CardForecast} result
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
