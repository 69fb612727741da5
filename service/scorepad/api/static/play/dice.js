// The dice of a game, as its definition lists them, and how their faces are drawn.
import { listed, shape } from "../shared/elements.js";

/** @import { WholeDefinition } from "../shared/api.js" */

/**
 * Dice that have the same faces.
 * @typedef {object} Kind
 * @property {number[]} faces Ascending.
 * @property {string} name Such as "0–9".
 * @property {number[]} positions Where they stand among the game's dice, counted from 0.
 */

// The places of each face's pips, on a grid of three by three that is counted from the top left.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} count */
export const fromOneTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

export class DiceSet {
  /** @param {WholeDefinition} definition */
  constructor({ dice, sides = 6, dice_set }) {
    const entries = dice_set ?? [{ count: dice, faces: fromOneTo(sides) }];
    const facesByDie = entries.flatMap(({ count = 1, faces }) => fromOneTo(count).map(() => ascending(faces)));
    const alike = Map.groupBy(facesByDie.keys(), (position) => nameOf(facesByDie[position]));
    /** @type {Kind[]} */
    this.kinds = [...alike].map(([name, positions]) => ({ name, positions, faces: facesByDie[positions[0]] }));
    this.byDie = facesByDie.flatMap((faces) => this.kinds.filter((kind) => kind.name === nameOf(faces)));
    this.areAlike = this.kinds.length === 1;
  }

  /**
   * Returns some faces of one kind as text. It names the kind where the game has several, as in "3 3 (1–6)".
   * @param {number[]} faces
   * @param {Kind} kind
   */
  named(faces, kind) {
    return this.areAlike ? faces.join(" ") : `${faces.join(" ")} (${kind.name})`;
  }

  /**
   * Returns some of the dice as text, kind by kind.
   * @param {Map<number, number>} facesByPosition
   */
  inWords(facesByPosition) {
    const byKind = this.kinds.flatMap((kind) => {
      const faces = kind.positions.flatMap((position) => facesByPosition.get(position) ?? []);
      return faces.length ? [this.named(ascending(faces), kind)] : [];
    });
    return listed(byKind);
  }
}

/**
 * Returns a face as pips, or as a number if its die has a face that pips cannot show.
 * @param {number} face
 * @param {Kind} kind
 */
export function dieFace(face, { faces }) {
  if (faces.some((each) => each < 1 || each > PIPS.length)) return String(face);
  /** @param {number} place */
  const pip = (place) => shape("circle", { cx: 1 + (place % 3), cy: 1 + Math.floor(place / 3), r: 0.38 });
  return shape("svg", { viewBox: "0 0 4 4", "aria-hidden": "true" }, PIPS[face - 1].map(pip));
}

/** @param {number[]} faces */
const ascending = (faces) => faces.toSorted((a, b) => a - b);

/** @param {number[]} faces Ascending. */
function nameOf(faces) {
  const isARun = faces.length > 2 && faces.every((face, index) => face === faces[0] + index);
  return isARun ? `${faces[0]}–${faces.at(-1)}` : faces.join(", ");
}
