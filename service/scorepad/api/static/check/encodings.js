// Text files that do not say how their letters are stored. The person picks the encoding by how the words look.
import { button, byId, element, fill } from "../shared/elements.js";
import { t } from "../shared/language.js";

/** @import { Sheet } from "contract" */
/** @import { Instructions } from "./instructions.js" */
/** @import { HeldFile } from "./intake.js" */

const ENCODINGS = {
  "windows-1252": t("Western European"),
  "windows-1250": t("Central European"),
  "iso-8859-2": t("Central European"),
  "windows-1257": t("Baltic"),
  "windows-1254": t("Turkish"),
  "windows-1251": t("Cyrillic"),
  "windows-1253": t("Greek"),
  "windows-1255": t("Hebrew"),
  "windows-1256": t("Arabic"),
  macintosh: "Mac Roman",
  shift_jis: t("Japanese"),
  gb18030: t("Chinese"),
  "euc-kr": t("Korean"),
};
const MOST_WORDS_SHOWN = 3;
const BYTES_SAMPLED = 100_000;
const WORD = /(?:[a-z]|[^\p{ASCII}\s‘’“”„«»–—…])+/giu;
const STRAY_SYMBOL = /[^\p{ASCII}\p{L}\s‘’“”„«»–—…´°·]/u;

/**
 * Tells whether a file is text that is not Unicode. Workbooks and UTF-16 have zero bytes.
 * @param {HeldFile} file
 */
function needsAnEncoding({ bytes, isPhoto }) {
  if (!bytes || isPhoto || new Uint8Array(bytes).includes(0)) return false;
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return false;
  } catch {
    return true;
  }
}

/**
 * Returns the file to send. The API's `encoding` is for all files alike, and would garble those that are Unicode.
 * @param {HeldFile} file
 * @param {string} [encoding]
 */
export function asUnicode(file, encoding) {
  const bytes = file.bytes ?? new ArrayBuffer(0);
  return new File([encoding && needsAnEncoding(file) ? new TextDecoder(encoding).decode(bytes) : bytes], file.name);
}

/**
 * Returns each encoding with the words that depend on it, and whether those could be written by people.
 * @param {HeldFile[]} files
 */
function readingsOf(files) {
  const samples = files.filter(needsAnEncoding).map(({ bytes }) => bytes?.slice(0, BYTES_SAMPLED));
  return Object.entries(samples.length ? ENCODINGS : {}).map(([encoding, name]) => {
    const text = samples.map((bytes) => new TextDecoder(encoding).decode(bytes)).join("\n");
    const words = [...new Set(text.match(WORD))].filter((word) => /\p{L}/u.test(word) && /\P{ASCII}/u.test(word));
    const shown = words.slice(0, MOST_WORDS_SHOWN).join(", ");
    return { encoding, name, shown, isPlausible: words.length > 0 && words.every(isOfOneAlphabet) };
  });
}

/** @param {string} word */
const isOfOneAlphabet = (word) => /^(\p{Script=Latin}+|(?:(?!\p{Script=Latin})\p{L})+)$/u.test(word);

/** @param {Sheet} report */
const namesIfGuessed = (report) =>
  report.findings.some((note) => note.code === "encoding_assumed") ? report.season.map((row) => row.player ?? "") : [];

/**
 * Returns an encoding that gives proper words, if the service's guess has left symbols in a name, as in "Pó³noc".
 * @param {Sheet} report
 * @param {HeldFile[]} files
 */
export function betterEncoding(report, files) {
  if (!namesIfGuessed(report).some((name) => STRAY_SYMBOL.test(name))) return undefined;
  return readingsOf(files).find((reading) => reading.isPlausible)?.encoding;
}

/** @param {Instructions} instructions */
export function showEncodings({ files, encoding: chosen }) {
  const options = readingsOf(files).map(({ encoding, name, shown }) =>
    element("option", { value: encoding, selected: encoding === chosen }, `${name} (${encoding}): ${shown}`),
  );
  byId("encoding-field").hidden = !options.length;
  fill(byId("check-encoding"), element("option", { value: "" }, t("Guess it from the words")), options);
}

/**
 * Returns a question about the names, where another encoding would spell them in another way.
 * @param {Sheet} report
 * @param {Instructions} instructions
 */
export function spellingPanel(report, instructions) {
  if (!namesIfGuessed(report).some((name) => /\P{ASCII}/u.test(name))) return null;
  const plausible = readingsOf(instructions.files).filter((reading) => reading.isPlausible);
  const spellings = [...Map.groupBy(plausible, (reading) => reading.shown)];
  if (spellings.length < 2) return null;
  return element(
    "section",
    { class: "panel screen-only", id: "spelling" },
    element("p", {}, t("The file does not say how its letters are stored. Which spelling is right?")),
    element(
      "div",
      { class: "actions" },
      spellings.map(([shown, [{ encoding }]]) =>
        button(shown, () => instructions.set({ encoding }), { class: "small" }),
      ),
    ),
  );
}
