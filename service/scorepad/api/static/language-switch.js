// The list that changes the page's language. Each language is named in its own words.
import { byId, element, fill, find } from "./shared/elements.js";
import { LANGUAGES, language, switchTo, t } from "./shared/language.js";

export function offerLanguages() {
  const select = find("#language", HTMLSelectElement);
  fill(select, LANGUAGES.map(option));
  select.hidden = false;
  byId("about-translation").hidden = language === "en";
  select.addEventListener("change", () =>
    switchTo(select.value).catch(() => {
      select.value = language;
      alert(t("The language cannot be changed now. That needs a connection, and room in this browser’s storage."));
    }),
  );
}

/** @param {string} code */
function option(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return element(
    "option",
    { value: code, lang: code, selected: code === language },
    name[0].toUpperCase() + name.slice(1),
  );
}
