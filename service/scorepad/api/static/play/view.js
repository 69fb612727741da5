// The view that keeps score: it starts a game, and redraws it after each step.
import "./double-tap.js";
import { Activity } from "../shared/activity.js";
import { download } from "../shared/downloads.js";
import { byId, find } from "../shared/elements.js";
import { handOver } from "../shared/hand-over.js";
import { t } from "../shared/language.js";
import { latestVersionOf } from "../shared/saved-rules.js";
import { isSame } from "../shared/values.js";
import { askAbout, cacheAnswers, cachedAnswers } from "./answers.js";
import { showChances } from "./chances.js";
import { cardsAsFile } from "./export.js";
import { Match } from "./match.js";
import { showPastGames } from "./past.js";
import { RetryingActivity } from "./retrying.js";
import { chooseGame, fillSetUp, readSetUp } from "./set-up.js";
import { changeMatch, currentMatch, onMatchesChanged, putOnTheTable } from "./stored.js";
import { Table } from "./table.js";

/** @import { Work } from "../shared/activity.js" */
/** @import { Handed } from "../shared/hand-over.js" */
/** @import { Answers } from "./answers.js" */
/** @import { StoredMatch } from "./match.js" */

/** @typedef {(edit: (match: Match) => void) => void} Change Edits the game, stores it and draws it. */

const view = byId("play-view");
const starting = new Activity(view);
const adding = new RetryingActivity(view);
const playing = new RetryingActivity(view);

/** @type {Match | null} */
let match = null;
/** @type {Answers | null} */
let answers = null;
/** @type {Table | null} */
let table = null;
let cardsAskedAbout = "";
let cardsAnswered = "";
let isOpened = false;

/** @param {Handed} handed */
export function open({ variant }) {
  if (!isOpened) {
    isOpened = true;
    resume();
    showSetUp(!match);
  }
  if (!variant) return;
  showSetUp(true);
  chooseGame(variant);
}

/**
 * Takes up the game that is stored as the one on the table.
 * @param {Answers} [known] What the service has just said of it.
 */
function resume(known) {
  const former = match;
  match = currentMatch();
  if (match?.id !== former?.id) {
    for (const activity of [adding, playing]) activity.cancel();
    [table, cardsAskedAbout, cardsAnswered] = [null, "", ""];
    answers = known ?? (match && cachedAnswers(match));
    for (const way of byId("way").querySelectorAll("input")) way.checked = way.value === match?.way;
  }
  if (!match || !byId("between-games").hidden) showSetUp(true);
  update();
}

/** @param {boolean} isShown */
function showSetUp(isShown) {
  byId("between-games").hidden = !isShown;
  byId("match").hidden = isShown;
  byId("back-to-game").hidden = !match;
  showTitle();
  if (!isShown) return;
  fillSetUp(match);
  showPastGames({ reopen: putUp, rematch, onRemoved: resume });
}

function showTitle() {
  const name = !byId("match").hidden && answers?.rules.definition.name;
  byId("play-title").textContent = name || t("Keep score");
}

/** @type {Change} */
function change(edit) {
  if (match) match = changeMatch(match, edit);
  update();
}

/** @param {Match} game */
const cardsOf = (game) => JSON.stringify(game.steps);

// Half a number is no fault, so the cards are checked only when its field is left.
function update() {
  if (match && cardsOf(match) !== cardsAskedAbout && !table?.isBeingTypedIn) addUp(match);
  draw();
}

/** @param {Match} game */
function addUp(game) {
  const cards = cardsOf(game);
  cardsAskedAbout = cards;
  /** @type {Work} */
  const step = async (isCurrent) => {
    const fresh = await askAbout(game);
    if (!isCurrent()) return;
    if (!isSame(fresh.rules, answers?.rules)) table = null;
    [answers, cardsAnswered] = [fresh, cards];
    cacheAnswers(fresh);
    draw();
  };
  adding.run(t("Adding up…"), step, () => t("The game is kept, but its sums are not up to date."));
}

const isUpToDate = () => match !== null && cardsOf(match) === cardsAnswered;

function draw() {
  showTitle();
  for (const part of ["match-tools", "match-body"]) byId(part).hidden = !answers;
  for (const needsSteps of ["#undo", "#download-match", "#check-match"]) {
    find(needsSteps, HTMLButtonElement).disabled = !answers || !match?.steps.length;
  }
  byId("rematch").hidden = !answers?.standings.complete;
  if (!match || !answers) return;
  table ??= new Table(match, answers, { change, check: update, activity: playing });
  table.show(match, answers, isUpToDate());
  showChances(match, answers.standings, isUpToDate());
}

/** @param {() => StoredMatch} describe */
function start(describe) {
  starting.run(t("Setting up…"), async (isCurrent) => {
    const next = new Match(describe());
    const first = await askAbout(next);
    if (isCurrent()) putUp(next, first);
  });
}

/** @param {Match} game */
const rematch = ({ variant, players, way }) => start(() => ({ variant: latestVersionOf(variant), players, way }));

/**
 * @param {Match} game
 * @param {Answers} [known]
 */
function putUp(game, known) {
  const mayGoOn = () =>
    confirm(t("This browser cannot keep the last game, so it will be gone once this tab is closed. Go on anyway?"));
  if (!putOnTheTable(game, mayGoOn)) return;
  showSetUp(false);
  resume(known);
  byId(answers ? "whose-turn" : "play-title").focus();
}

/** @param {(file: File, match: Match) => void} use */
function withTheFile(use) {
  if (match && answers) use(cardsAsFile([{ ...answers, match, isUpToDate: isUpToDate() }]), match);
}

byId("set-up").addEventListener("submit", (event) => {
  event.preventDefault();
  start(readSetUp);
});
byId("rematch").addEventListener("click", () => match && rematch(match));
byId("undo").addEventListener("click", () => change((game) => game.undo()));
byId("way").addEventListener("change", () => {
  table = null;
  change((game) => {
    game.way = find("#way :checked", HTMLInputElement).value;
  });
});
byId("new-match").addEventListener("click", () => {
  showSetUp(true);
  byId("play-game").focus();
});
byId("show-past").addEventListener("click", () => {
  showSetUp(true);
  byId("past-title").focus();
});
byId("back-to-game").addEventListener("click", () => showSetUp(false));
byId("download-match").addEventListener("click", () => withTheFile((file) => download(file, file.name)));
byId("check-match").addEventListener("click", () =>
  withTheFile((file, { variant }) => handOver("check", { variant, files: [file] })),
);
onMatchesChanged(() => isOpened && resume());
