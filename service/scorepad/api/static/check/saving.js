// The whole report on paper, or as one file that needs no script and no connection.
import { download } from "../shared/downloads.js";
import { byId, element } from "../shared/elements.js";
import { language, t } from "../shared/language.js";
import { drawEveryGame } from "./games.js";

/**
 * @param {HTMLElement} report
 * @param {string} files
 */
export function saveReport(report, files) {
  drawEveryGame(report);
  const copy = element("main", {}, element("h1", {}, t("Scoresheet report")), report.cloneNode(true));
  for (const control of copy.querySelectorAll(".screen-only")) control.remove();
  const styles = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText));
  const title = `${t("Scoresheet report")}: ${files}`;
  const page = [
    `<!doctype html><html lang="${language}"><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    element("title", {}, title).outerHTML,
    `<style>${styles.join("\n")}</style>`,
    copy.outerHTML,
  ];
  download(new Blob([page.join("\n")], { type: "text/html" }), "report.html");
}

// A game that is folded away would print as its heading alone.
addEventListener("beforeprint", () => {
  if (byId("check-view").hidden) return;
  drawEveryGame(byId("report"));
  const folded = [...byId("report").querySelectorAll(".game:not([open])")];
  /** @param {boolean} isOpen */
  const setOpen = (isOpen) => {
    for (const game of folded) game.toggleAttribute("open", isOpen);
  };
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});
