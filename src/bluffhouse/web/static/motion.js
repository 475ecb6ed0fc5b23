// Short animations, worked out from where cards were and where they are now. No game has to ask for one.

const still = matchMedia("(prefers-reduced-motion: reduce)");
const STAGGER = 45;
const LONGEST_DELAY = 700;
const EASING = "cubic-bezier(.2, .8, .3, 1)";

const DEAL = { opacity: [0, 1], transform: ["translateY(-2.5rem) rotate(-10deg) scale(.7)", "none"] };
const TURN_UP = { transform: ["perspective(20rem) rotateY(90deg)", "none"] };
const ROLL = { opacity: [0, 1], transform: ["translate(-3rem, -1.5rem) rotate(-320deg) scale(.5)", "none"] };
const TAKE = { opacity: [1, 0], transform: ["none", "translateY(3.5rem) rotate(8deg) scale(.5)"] };

/** Every card on show, under a name that stays the same while it lies in the same place. */
function survey(root) {
  const cards = new Map();
  for (const node of root.querySelectorAll(".card")) {
    const what = `${node.dataset.key ?? ""} ${node.title}`;
    let id = `${node.closest("[data-zone]")?.dataset.zone} ${what}`;
    while (cards.has(id)) id += "+";
    cards.set(id, { node, what, box: node.getBoundingClientRect(), onFelt: Boolean(node.closest(".scene")) });
  }
  return cards;
}

export function animated(root, redraw) {
  if (still.matches || document.hidden) return redraw();
  const before = survey(root);
  redraw();
  const after = survey(root);
  const gone = [...before].filter(([id]) => !after.has(id)).map(([, card]) => card);
  const come = [...after].filter(([id]) => !before.has(id)).map(([, card]) => card);
  come.forEach((card, index) => {
    const twin = card.node.dataset.key ? gone.findIndex(({ what }) => what === card.what) : -1;
    const frames = twin < 0 ? entrance(card) : slide(gone.splice(twin, 1)[0].box, card.box);
    const delay = Math.min(index * STAGGER, LONGEST_DELAY);
    card.node.animate(frames, { duration: 420, delay, easing: EASING, fill: "backwards" });
  });
  for (const card of gone) if (card.onFelt && card.node.dataset.shape === "card") takeAway(card);
}

function entrance({ node, onFelt }) {
  if (node.dataset.shape === "die") return ROLL;
  return onFelt || node.dataset.state === "spent" ? TURN_UP : DEAL;
}

function slide(from, to) {
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  return { transformOrigin: ["0 0", "0 0"], transform: [start, "none"] };
}

function takeAway({ node, box }) {
  node.classList.add("ghost");
  node.setAttribute("aria-hidden", "true");
  Object.assign(node.style, { left: `${box.x}px`, top: `${box.y}px` });
  node.style.setProperty("--card", `${box.width}px`);
  document.body.append(node);
  node.animate(TAKE, { duration: 450, easing: "ease-in" }).finished.finally(() => node.remove());
}
