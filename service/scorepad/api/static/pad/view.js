// The view that makes a blank pad.
import { Activity } from "../shared/activity.js";
import * as api from "../shared/api.js";
import { Chooser } from "../shared/chooser.js";
import { download, fileNameFor } from "../shared/downloads.js";
import { byId, element, find, linesOf } from "../shared/elements.js";
import { DEFAULT_GAME } from "../shared/games.js";
import { language, locale, t } from "../shared/language.js";
import { latestVersionOf } from "../shared/saved-rules.js";
import { load, store } from "../shared/storage.js";

/** @import { Variant } from "contract" */
/** @import { Handed } from "../shared/hand-over.js" */

/** @typedef {{variant: Variant, players: string, games: string, lang?: string}} Entered */

const KEY = "scorepad.pad";
const NO_NAMES = ["", "", "", ""];
const LANGUAGE_NAMES = new Intl.DisplayNames(locale, { type: "language" });

const entered = load(KEY, (/** @type {Entered} */ record) => record.variant && typeof record.players === "string");

const activity = new Activity(byId("pad-view"));
const chooser = new Chooser(
  find("#pad-game", HTMLSelectElement),
  latestVersionOf(entered?.variant ?? DEFAULT_GAME),
  keep,
);
const playersField = find("#pad-players", HTMLTextAreaElement);
const gamesField = find("#pad-games", HTMLInputElement);
const languageField = find("#pad-language", HTMLSelectElement);

/** @param {Handed} handed */
export function open({ variant }) {
  if (variant) {
    chooser.choose(variant);
    keep();
  }
  if (languageField.length > 1) return;
  activity.run("", async () => listLanguages((await api.getRules(DEFAULT_GAME)).languages, languageField.value));
}

/**
 * @param {string[]} codes
 * @param {string} chosen
 */
function listLanguages(codes, chosen) {
  const options = codes.map((code) =>
    element("option", { value: code, selected: code === chosen }, LANGUAGE_NAMES.of(code)),
  );
  languageField.replaceChildren(...options.sort((a, b) => a.text.localeCompare(b.text, locale)));
}

function keep() {
  // Unless another language was chosen, the pad's follows the page's.
  const lang = languageField.value === language ? undefined : languageField.value;
  store(KEY, { variant: chooser.variant, players: playersField.value, games: gamesField.value, lang });
}

byId("pad-form").addEventListener("input", keep);
byId("pad-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const names = linesOf(playersField.value);
  const request = {
    variant: chooser.variant,
    players: names.length ? names : NO_NAMES,
    games: gamesField.valueAsNumber,
    lang: languageField.value,
  };
  const fileName = fileNameFor(chooser.name, "xlsx");
  activity.run(t("Making the pad…"), async () => download(await api.makePad(request), fileName));
});

playersField.value = entered?.players ?? "";
gamesField.value = entered?.games ?? "1";
listLanguages([entered?.lang ?? language], entered?.lang ?? language);
