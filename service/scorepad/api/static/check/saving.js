// The whole report on paper, or as one file that needs no script and no connection.
import { download } from "../shared/downloads.js";
import { byId, element } from "../shared/elements.js";
import { drawEveryGame } from "./games.js";

export function saveReport(report, files) {
  drawEveryGame(report);
  const copy = report.cloneNode(true);
  for (const control of copy.querySelectorAll(".screen-only")) control.remove();
  const styles = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]).map((rule) => rule.cssText);
  const title = `Scoresheet report: ${files}`;
  const page = [
    '<!doctype html><html lang="en"><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    element("title", {}, title).outerHTML,
    `<style>${styles.join("\n")}</style>`,
    element("main", {}, element("h1", {}, "Scoresheet report"), copy).outerHTML,
  ];
  download(new Blob([page.join("\n")], { type: "text/html" }), "report.html");
}

// A game that is folded away would print as its heading alone. Those that the filter hides stay out.
addEventListener("beforeprint", () => {
  if (byId("check-view").hidden) return;
  drawEveryGame(byId("report"));
  const folded = [...byId("report").querySelectorAll(".game:not([open])")];
  for (const game of folded) game.open = true;
  addEventListener("afterprint", () => folded.forEach((game) => (game.open = false)), { once: true });
});
