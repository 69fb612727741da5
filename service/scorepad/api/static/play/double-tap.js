// The second tap of a double tap must not press whatever the first has brought under the finger.

/** @type {{control: Element, place: string} | null} */
let first = null;

/** @param {Element} control */
const placeOf = (control) => JSON.stringify(control.getBoundingClientRect());

/** @param {MouseEvent} event */
function guard(event) {
  const control = event.target instanceof Element ? event.target.closest("button, a, label, summary") : null;
  if (event.detail > 1 && first && control !== first.control && placeOf(first.control) !== first.place) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.detail > 0) {
    first = control && { control, place: placeOf(control) };
  }
}

addEventListener("click", guard, { capture: true });
