// The view that makes a blank pad.
import { Activity } from "../shared/activity.js";
import * as api from "../shared/api.js";
import { Chooser } from "../shared/chooser.js";
import { download, fileNameFor } from "../shared/downloads.js";
import { byId, element, find, linesOf } from "../shared/elements.js";
import { DEFAULT_GAME } from "../shared/games.js";

/** @import { Handed } from "../shared/hand-over.js" */

const NO_NAMES = ["", "", "", ""];

const activity = new Activity(byId("pad-view"));
const chooser = new Chooser(find("#pad-game", HTMLSelectElement), DEFAULT_GAME);
const language = find("#pad-language", HTMLSelectElement);

/** @param {Handed} handed */
export function open({ variant }) {
  if (variant) chooser.choose(variant);
  if (language.length === 1) activity.run("", listLanguages);
}

async function listLanguages() {
  const { languages } = await api.getRules(DEFAULT_GAME);
  const names = new Intl.DisplayNames("en", { type: "language" });
  const options = languages.map((code) => element("option", { value: code, selected: code === "en" }, names.of(code)));
  language.replaceChildren(...options.sort((a, b) => a.text.localeCompare(b.text)));
}

byId("pad-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const names = linesOf(find("#pad-players", HTMLTextAreaElement).value);
  const request = {
    variant: chooser.variant,
    players: names.length ? names : NO_NAMES,
    games: find("#pad-games", HTMLInputElement).valueAsNumber,
    lang: language.value,
  };
  activity.run("Making the pad…", async () => download(await api.makePad(request), fileNameFor(chooser.name, "xlsx")));
});
