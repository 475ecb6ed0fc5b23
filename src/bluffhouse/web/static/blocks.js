// A scene's headings, lines and groups of cards.

import { t } from "./app.js";
import { face, hasSmallPrint, isWordy, spokenName } from "./cards.js";
import { el, plain, rich } from "./dom.js";

/** `moves`, where given, has `choiceFor(card)` and `choose(choice)`, so that a card can be tapped. */
export function blocks(scene, moves) {
  const nodes = [];
  for (const block of scene) {
    if (block.kind !== "cards") {
      nodes.push(el(block.kind === "heading" ? "h3.heading" : "p.line", {}, rich(block.words)));
      continue;
    }
    // Groups that follow one another share a line where there is room.
    if (!nodes.at(-1)?.matches(".spread")) nodes.push(el("div.spread"));
    nodes.at(-1).append(group(block, moves));
  }
  return nodes;
}

function group({ cards, label, note, layout }, moves) {
  return el(
    "div.group",
    { "data-layout": layout, "data-zone": plain(label) },
    label.length > 0 && el("span.label", {}, rich(label)),
    el("div.cards", {}, cards.map((card) => slot(card, layout, moves))),
    note.length > 0 && el("span.note", {}, rich(note)),
  );
}

function slot(card, layout, moves) {
  const print = layout === "list" && hasSmallPrint(card) && card.note;
  const choice = moves?.choiceFor(card);
  const tag = choice && addsToFace(choice, card) && choice.label;
  const words = (print || tag) && el("span.words", {}, tag && el("span.tag", {}, tag), print && el("span.print", {}, print));
  if (!choice) return el("span.slot", {}, face(card), words);
  const attributes = {
    ...choiceAttributes(choice, moves),
    "aria-label": [spokenName(card), tag, print, choice.barred && t("not_open")].filter(Boolean).join(". "),
  };
  return el("button.slot", attributes, face(card), words);
}

/** Whether a choice's label says more than its card does, as "12 → A" does and "🔔7" does not. */
function addsToFace({ label, barred }, card) {
  return !barred && !isWordy(card) && ![card.text, card.caption].includes(label);
}

/** A barred choice can still be pressed: the server's refusal says why it is barred. */
export const choiceAttributes = (choice, moves) => ({
  "data-choice": choice.key,
  "data-focus": `choice:${choice.key}`,
  "data-tone": choice.tone,
  "data-barred": choice.barred,
  onclick: () => moves.choose(choice),
});
