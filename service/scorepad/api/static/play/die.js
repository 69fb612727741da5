// The face of a die: pips up to six sides, and a number beyond.
import { shape } from "../shared/elements.js";

// The places of each face's pips, on a grid of three by three that is counted from the top left.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {number} face
 * @param {number} sides
 */
export function dieFace(face, sides) {
  if (sides > PIPS.length) return String(face);
  /** @param {number} place */
  const pip = (place) => shape("circle", { cx: 1 + (place % 3), cy: 1 + Math.floor(place / 3), r: 0.38 });
  return shape("svg", { viewBox: "0 0 4 4", "aria-hidden": "true" }, PIPS[face - 1].map(pip));
}
