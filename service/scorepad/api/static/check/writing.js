// The cells of a photo, and what is written in one of them.
import { shape } from "../shared/elements.js";
import { t } from "../shared/language.js";

/** @import { Photo, PhotoCell, Sheet } from "contract" */
/** @import { Address } from "../shared/findings.js" */

const MARGIN = 0.3; // of the cell's size, since writing strays over the lines

/**
 * Tells whether something is on this photo. The service names the file only where there are several.
 * @type {(address: Address, photo: Photo) => boolean}
 */
export const isOn = ({ file, tab }, photo) => tab === photo.tab && (file ?? photo.file) === photo.file;

/**
 * Returns the id of the photo's one copy in the page. All cuts refer to it, which keeps a saved report small.
 * @type {(photo: Photo, report: Sheet) => string}
 */
export const idOfImage = (photo, report) => `picture-${report.photos?.indexOf(photo)}`;

/**
 * Returns by how many degrees a cell's top edge is turned, clockwise.
 * @param {PhotoCell} cell
 */
export const slantOf = ({ corners: [[left, top], [rightX, rightY]] }) =>
  (Math.atan2(rightY - top, rightX - left) * 180) / Math.PI;

/**
 * Returns the part of a photo that shows this cell, turned to be level. Other files have none.
 * @param {Address} address
 * @param {Sheet} report
 */
export function writingIn(address, report) {
  const photo = report.photos?.find((each) => isOn(address, each));
  const cell = photo?.cells.find((each) => each.cell === address.cell);
  if (!photo?.preview || !cell) return null;
  const [[left, top], [rightX, rightY], , [bottomX, bottomY]] = cell.corners;
  const width = Math.hypot(rightX - left, rightY - top);
  const height = Math.hypot(bottomX - left, bottomY - top);
  const viewBox = [-MARGIN * width, -MARGIN * height, (1 + 2 * MARGIN) * width, (1 + 2 * MARGIN) * height].join(" ");
  return shape(
    "svg",
    {
      class: "writing",
      viewBox,
      role: "img",
      "aria-label": t("The writing in {cell}", { cell: cell.cell }),
    },
    shape("use", {
      href: `#${idOfImage(photo, report)}`,
      transform: `rotate(${-slantOf(cell)}) translate(${-left} ${-top})`,
    }),
  );
}
