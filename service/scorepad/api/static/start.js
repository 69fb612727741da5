// Fetches the catalogue and each view's markup, and only then runs the views, which need both.
import { loadCatalogue, translateMarkup } from "./shared/language.js";

/** @param {Element} view */
async function loadMarkup(view) {
  const response = await fetch(String(view.getAttribute("data-markup")));
  if (!response.ok) throw new Error(`${response.url} was answered with ${response.status}.`);
  view.innerHTML = await response.text();
}

try {
  await Promise.all([loadCatalogue(), ...[...document.querySelectorAll("[data-markup]")].map(loadMarkup)]);
  translateMarkup(document.body);
  await import("./page.js");
} catch (error) {
  document.getElementById("not-loaded")?.removeAttribute("hidden");
  console.error(error);
}
