import * as api from "./api.js";
import { counted, element } from "./elements.js";
import { countFaults, gameView } from "./game.js";

const SAMPLE_VARIANT = "yahtzee";
const OPEN_AT_FIRST = 3;
const MAX_FILE_BYTES = 5 * 2 ** 20;

const byId = (id) => document.getElementById(id);
const chooser = byId("variant");
let file = null;
let latest = 0;

// Runs a step while the page shows that it is working. If a newer step has begun, this one's outcome is dropped.
async function working(message, step) {
  const mine = ++latest;
  byId("refusal").textContent = "";
  byId("working").textContent = message;
  try {
    await step(() => mine === latest);
  } catch (error) {
    if (mine === latest) byId("refusal").textContent = error.message;
  }
  if (mine === latest) byId("working").textContent = "";
}

function check(chosen, moveFocus = true) {
  file = chosen;
  byId("report").hidden = true;
  return working(`Checking ${file.name}…`, async (isCurrent) => {
    if (file.size > MAX_FILE_BYTES) throw new Error("The file is past the limit of 5 MiB. Split it, or save just the scores.");
    const [report, rules] = await Promise.all([api.checkSheet(chooser.value, file), api.getRules(chooser.value)]);
    if (!isCurrent()) return;
    show(report, rules);
    if (moveFocus) byId("verdict").focus();
  });
}

function show(report, rules) {
  const { games, ignored } = report;
  const faulty = games.filter((game) => !game.valid);
  const faults = faulty.reduce((sum, game) => sum + countFaults(game), 0);
  const cards = games.reduce((sum, game) => sum + game.results.length, 0);
  byId("summary").classList.toggle("faulty", !report.valid || report.needs_review);
  byId("verdict").textContent = report.valid
    ? report.needs_review ? "No faults, but the reading is in doubt" : "Every card is valid"
    : `${counted(faults, "fault")} in ${faulty.length} of ${counted(games.length, "game")}`;
  byId("counts").textContent = `${file.name}: ${counted(cards, "card")} of ${rules.definition.name}`;

  const opened = new Set((faulty.length ? faulty : games).slice(0, OPEN_AT_FIRST));
  byId("games").replaceChildren(...games.map((game) => gameView(game, rules, opened.has(game))));
  byId("filter").hidden = report.valid || faulty.length === games.length;
  byId("only-faulty").checked = !report.valid && games.length > 2 * OPEN_AT_FIRST;
  applyFilter();

  byId("suggestions").replaceChildren(...doubts(report.findings), ...suggestions(report.findings));
  byId("ignored").hidden = !ignored.length;
  byId("ignored").querySelector("summary").textContent = `Skipped: ${counted(ignored.length, "part")} of the file`;
  const skipped = ignored.map(({ tab, cell, reason }) =>
    element("li", {}, element("code", {}, cell ? `${tab}!${cell}` : tab), ` ${reason}`),
  );
  byId("ignored").querySelector("ul").replaceChildren(...skipped);
  byId("report").hidden = false;
}

function doubts(findings) {
  return findings.filter((finding) => finding.doubt).map(({ tab, cell, detail }) =>
    element("div", { class: "panel suggestion" }, element("p", {}, element("code", {}, cell ? `${tab}!${cell}` : tab), ` ${detail}`)),
  );
}

function suggestions(findings) {
  return [...chooser.options].flatMap(({ value, text }) => {
    const tables = findings.filter((finding) => finding.variant === value);
    if (!tables.length) return [];
    const button = element("button", { type: "button" }, `Check as ${text}`);
    button.addEventListener("click", () => {
      choose(value);
      check(file);
    });
    const which = tables.length > 1 ? `${tables.length} tables fit` : `The table on ${tables[0].tab} fits`;
    return element("div", { class: "panel suggestion" }, element("p", {}, `${which} the rules of ${text}.`), button);
  });
}

function choose(variant) {
  chooser.value = variant;
  byId("variant-summary").textContent = chooser.selectedOptions[0].dataset.summary;
}

function applyFilter() {
  byId("games").classList.toggle("only-faulty", byId("only-faulty").checked);
}

chooser.addEventListener("change", () => {
  choose(chooser.value);
  if (file) check(file, false);
});
byId("only-faulty").addEventListener("change", applyFilter);
byId("file").addEventListener("change", ({ target }) => {
  if (target.files[0]) check(target.files[0]);
  target.value = ""; // so that the same file, once mended, can be chosen again
});
byId("sample").addEventListener("click", () =>
  working("Loading the sample…", async () => {
    choose(SAMPLE_VARIANT);
    check(await api.getSample());
  }),
);
byId("download").addEventListener("click", () =>
  working("Preparing the ranking…", async () => {
    const href = URL.createObjectURL(await api.getRanking(chooser.value, file));
    element("a", { href, download: "ranking.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }),
);
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    event.preventDefault();
    byId("drop-zone").classList.toggle("active", type === "dragover");
    if (type === "drop" && event.dataTransfer.files[0]) check(event.dataTransfer.files[0]);
  });
}

working("Loading the games…", async () => {
  const variants = await api.listVariants();
  chooser.append(...variants.map(({ id, name, summary }) => element("option", { value: id, "data-summary": summary }, name)));
  choose(SAMPLE_VARIANT);
});
