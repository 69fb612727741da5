// Rules in a link, and in a file. Both hold a definition as JSON, just as the API takes it.
import { Refusal } from "../shared/api.js";
import { t } from "../shared/language.js";

/** @import { Definition } from "contract" */

const IN_A_LINK = "#rules=";
const MAX_FILE_BYTES = 2 * 2 ** 20;

/**
 * Returns text for a link. Messengers end a link at a bracket or a quote, so those are escaped too.
 * @param {string} text
 */
const escaped = (text) => encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

/** @param {Definition} definition */
export const linkTo = (definition) => new URL(IN_A_LINK + escaped(JSON.stringify(definition)), location.href).href;

export const isALinkToRules = () => location.hash.startsWith(IN_A_LINK);

export const rulesInTheLink = () =>
  parsed(
    () => decodeURIComponent(location.hash.slice(IN_A_LINK.length)),
    t("This link is cut short or damaged. Ask for it again."),
  );

/** @param {File} file */
export async function rulesInTheFile(file) {
  const text = file.size <= MAX_FILE_BYTES ? await file.text().catch(() => "") : "";
  return parsed(() => text, t("It is not a JSON file of rules, such as this page saves."));
}

/** @param {Definition} definition */
export const asFile = (definition) =>
  new Blob([`${JSON.stringify(definition, null, 2)}\n`], { type: "application/json" });

/**
 * Returns the object that was read. It is for the service to say whether that is a definition.
 * @param {() => string} read
 * @param {string} complaint
 * @returns {Definition}
 */
function parsed(read, complaint) {
  try {
    const definition = JSON.parse(read());
    if (definition?.constructor === Object) return definition;
  } catch {
    // The complaint says more than the parser's message would.
  }
  throw new Refusal(complaint);
}
