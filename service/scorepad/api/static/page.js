// Shows the view that the address names, and hands games and files from one view to another.
import * as check from "./check/view.js";
import { offerLanguages } from "./language-switch.js";
import * as pad from "./pad/view.js";
import * as play from "./play/view.js";
import * as rules from "./rules/view.js";
import { byId, find } from "./shared/elements.js";
import { onHandOver } from "./shared/hand-over.js";

/** @import { Handed } from "./shared/hand-over.js" */

/** @type {Record<string, {open: (handed: Handed) => void}>} */
const VIEWS = { check, play, rules, pad };

/**
 * @param {string} name
 * @param {Handed} handed
 */
function show(name, handed) {
  for (const each of Object.keys(VIEWS)) byId(`${each}-view`).hidden = each !== name;
  const current = find(`nav a[href="#${name}"]`, HTMLAnchorElement);
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link === current ? "page" : null;
  document.title = `${current.textContent} – Scorepad`;
  VIEWS[name].open(handed);
}

function viewInTheAddress() {
  const [name] = location.hash.slice(1).split("=");
  return Object.hasOwn(VIEWS, name) ? name : "check";
}

addEventListener("hashchange", () => {
  const name = viewInTheAddress();
  show(name, {});
  byId(`${name}-title`).focus();
});

onHandOver((name, handed) => {
  if (name !== viewInTheAddress()) history.pushState(null, "", `#${name}`);
  show(name, handed);
  byId(`${name}-title`).focus();
});

offerLanguages();
show(viewInTheAddress(), {});
