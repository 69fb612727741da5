// Building the page, and small pieces of English.

export const byId = (id) => document.getElementById(id);

// Strings are appended as text nodes, never as markup, so names from a file stay text.
export const element = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

export const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes) =>
  element("button", { type: "button", onclick, ...attributes }, label);

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(isGiven));
}

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (isGiven(value)) node.setAttribute(name, value === true ? "" : value);
  }
  fill(node, children);
  return node;
}

const isGiven = (value) => value !== null && value !== undefined && value !== false;

export const chip = (text, onRemove) =>
  element("li", {}, element("span", {}, text), button("×", onRemove, { "aria-label": `Remove ${text}` }));

// In the service's messages, what stands between backticks is code.
export const prose = (text) =>
  text.split(/`(\w+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));

export const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
