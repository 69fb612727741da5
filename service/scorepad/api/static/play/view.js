// The view that keeps score: setting a game up, and holding the page to the game as it goes on.
import { Activity } from "../shared/activity.js";
import * as api from "../shared/api.js";
import { Chooser } from "../shared/chooser.js";
import { download } from "../shared/downloads.js";
import { byId, find, linesOf } from "../shared/elements.js";
import { DEFAULT_GAME } from "../shared/games.js";
import { handOver } from "../shared/hand-over.js";
import { load, store } from "../shared/storage.js";
import { cardsAsFile } from "./export.js";
import { MATCH_KEY, Match } from "./match.js";
import { Table } from "./table.js";

/** @import { Work } from "../shared/activity.js" */
/** @import { Rules } from "../shared/api.js" */
/** @import { Handed } from "../shared/hand-over.js" */
/** @import { Step } from "./match.js" */
/** @import { Answers } from "./table.js" */

const ANSWERS_KEY = "scorepad.game.answers";

const view = byId("play-view");
const activity = new Activity(view);
const chooser = new Chooser(find("#play-game", HTMLSelectElement), DEFAULT_GAME);
const playersField = find("#play-players", HTMLTextAreaElement);

/** @type {Match | null} */
let match = null;
/** @type {Table | null} */
let table = null;
/** @type {Answers | null} */
let answers = null;

/** @param {Handed} handed */
export function open({ variant }) {
  if (!match) resume();
  if (!variant) return;
  chooser.choose(variant);
  showSetUp(true);
}

function resume() {
  match = Match.stored();
  table = null;
  if (!match) return showSetUp(true);
  const stored = load(ANSWERS_KEY, (/** @type {Answers} */ record) => record.rules && record.standings);
  answers = stored?.of === identityOf(match) ? stored : null;
  chooser.choose(match.variant);
  playersField.value = match.players.join("\n");
  showSetUp(false);
  refresh();
}

/** @param {Match} match */
const identityOf = ({ variant, players }) => JSON.stringify([variant, players]);

/** @param {boolean} isShown */
function showSetUp(isShown) {
  byId("set-up").hidden = !isShown;
  byId("match").hidden = isShown || !answers;
  byId("back-to-game").hidden = !match;
  byId("play-title").textContent = isShown || !answers ? "Keep score" : answers.rules.definition.name;
}

function refresh() {
  draw(false);
  /** @type {Work} */
  const step = async (isCurrent) => {
    if (!match) return;
    const fresh = await askAbout(match, answers?.rules);
    if (!isCurrent() || !match) return;
    answers = fresh;
    store(ANSWERS_KEY, answers);
    draw(true);
    if (!match.store()) activity.warn("This browser keeps nothing for the page, so a reload would lose the game.");
  };
  return activity.run("", step, () => "The game is kept, but its sums are not up to date.");
}

/**
 * @param {Match} game
 * @param {Rules} [knownRules]
 * @returns {Promise<Answers>}
 */
async function askAbout(game, knownRules) {
  const { variant, players, scorecards, turns } = game;
  const [rules, standings, replayed] = await Promise.all([
    knownRules ?? api.getRules(variant),
    api.rank({ variant, scorecards }),
    api.replay({ variant, players, turns: turns ?? [] }),
  ]);
  const countIds = Object.keys(replayed.scorecards[0].bonus_counts ?? {});
  return { of: identityOf(game), rules, standings, countIds, rolls: replayed.next_rolls };
}

/** @param {boolean} isUpToDate */
function draw(isUpToDate) {
  if (!match || !answers) return;
  table ??= new Table(view, match, answers, take);
  table.show(answers, isUpToDate);
  showSetUp(!byId("set-up").hidden);
  find("#undo", HTMLButtonElement).disabled = !match.steps.length;
  for (const exit of ["#download-match", "#check-match"]) {
    find(exit, HTMLButtonElement).disabled = !isUpToDate || !match.steps.length;
  }
}

/** @param {Step} step */
function take(step) {
  match?.steps.push(step);
  match?.store();
  refresh();
}

byId("undo").addEventListener("click", () => {
  const undone = match?.steps.pop();
  match?.store();
  if (undone) table?.takeBack(undone);
  refresh();
});

byId("set-up").addEventListener("submit", (event) => {
  event.preventDefault();
  const next = new Match({ variant: chooser.variant, players: linesOf(playersField.value), steps: [] });
  const isUnderWay = match?.steps.length && !answers?.standings.complete;
  if (isUnderWay && !confirm("The game in progress is not finished. Replace it?")) return;
  activity.run("Setting up…", async (isCurrent) => {
    if (!next.players.length) throw new api.Refusal("Name at least one player.");
    const first = await askAbout(next);
    if (!isCurrent()) return;
    [match, answers, table] = [next, first, null];
    match.store();
    showSetUp(false);
    refresh();
    byId("whose-turn").focus();
  });
});

byId("new-match").addEventListener("click", () => {
  showSetUp(true);
  byId("play-game").focus();
});
byId("back-to-game").addEventListener("click", () => showSetUp(false));
byId("way").addEventListener("change", () => {
  table = null;
  refresh();
});
byId("download-match").addEventListener("click", () => {
  if (!match || !answers) return;
  const file = cardsAsFile(match, answers);
  download(file, file.name);
});
byId("check-match").addEventListener("click", () => {
  if (match && answers) handOver("check", { variant: match.variant, files: [cardsAsFile(match, answers)] });
});

addEventListener("online", () => match && refresh());
// Another tab has played on, and this one must not write its older game over that.
addEventListener("storage", ({ key }) => key === MATCH_KEY && resume());
