// Building elements. Strings only ever become text nodes, so nothing that a user types can be markup.

/** `el("p.note", {title: "x", onclick}, ...children)`. Empty attributes and children are left out. */
export function el(spec, attributes, ...children) {
  const [tag, ...classes] = spec.split(".");
  /** @type {any} */
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** A line must not break between an emoji and its word or number, nor before the number that ends an item. */
const unbroken = (text) =>
  text
    .replace(/(\d)(\p{Extended_Pictographic}\uFE0F?)/gu, "$1\u2060$2\u200b")
    .replace(/(\p{Extended_Pictographic}\uFE0F?) (?![·›])| (?=\d+(?:,|$))/gu, "$1\u00a0");

/** The server sends words as runs of text, of which every second one is bold. */
export const rich = (runs) =>
  runs.map((run, index) => (index % 2 ? el("b", {}, unbroken(run)) : unbroken(run)));
export const plain = (runs) => runs.join("");

export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return fill(node, children);
}

export const drawing = (name, sheet = "art") =>
  svg("svg", { class: sheet, "aria-hidden": "true" }, svg("use", { href: `/static/${sheet}.svg#${name}` }));

/** A drawing if there is one, or else an emoji. */
export const emblem = ({ art, symbol }) =>
  art ? drawing(art) : symbol && el("span.symbol", { "aria-hidden": "true" }, symbol);

export function menuOf(values, chosen, attributes) {
  const options = values.map(([value, label]) => el("option", { value, selected: value === chosen }, label));
  return el("select", attributes, options);
}

export const field = (label, control) => el("label.field", {}, el("span", {}, label), control);

const drawnFrom = new WeakMap();

/** Say that a node is about to be changed by hand, so that the next refresh around it must draw again. */
export function outdate(node) {
  for (let each = node; each; each = each.parentElement) drawnFrom.delete(each);
  return node;
}

/** Refill a node only when its data has changed, so that focus, scrolling and animations survive. */
export function refresh(node, data, draw) {
  const print = JSON.stringify(data);
  if (drawnFrom.get(node) === print) return;
  drawnFrom.set(node, print);
  const focused = node.querySelector(":focus");
  fill(node, draw());
  if (!focused) return;
  const twin = [...node.querySelectorAll("[data-focus]")].find(
    (each) => each.dataset.focus === focused.dataset.focus,
  );
  (focused.isConnected ? focused : (twin ?? node.closest("[tabindex]")))?.focus({ preventScroll: true });
}
