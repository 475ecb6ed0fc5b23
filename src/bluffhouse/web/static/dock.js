// The viewer's own place: whose move it is, their cards, and what they can tap.

import { link, nameField, t } from "./app.js";
import { blocks } from "./blocks.js";
import { createClock } from "./clock.js";
import { el, fill, plain, refresh, rich } from "./dom.js";

/** A box to type in. It is emptied only once the server has taken its text. */
export function writingBox(label, send) {
  const input = el("input", { "aria-label": label, placeholder: label, autocomplete: "off", maxlength: 600 });
  async function onsubmit(event) {
    event.preventDefault();
    const text = input.value;
    if (text.trim() && (await send(text)).ok && input.value === text) input.value = "";
  }
  return el("form.writing", { onsubmit }, input, el("button.primary", {}, t("send")));
}

export function createDock({ press, write }) {
  const clock = createClock();
  const [status, notes, hand, buttons, controls] = ["say", "notes", "hand", "moves", "controls"].map((name) =>
    el(`div.${name}`),
  );
  const hint = el("p.advice", { hidden: true });
  const writing = writingBox(t("type_here"), write);
  const naming = el("div", {}, nameField());
  const node = el(
    "section.dock",
    { "aria-label": t("your_place"), tabindex: -1 },
    el("div.call", {}, status, clock.node),
    notes,
    hint,
    hand,
    naming,
    writing,
    buttons,
    controls,
  );
  let prompt = null;
  let wantsToType = false;

  function typeInstead(event) {
    wantsToType = event.target.hidden = true;
    writing.hidden = false;
    writing.querySelector("input").focus();
  }

  function show(table, moves) {
    const isAwaited = table.seats.some(({ seat, awaited }) => awaited && seat === table.seat);
    const offersTyping = table.typed && !moves.isEmpty && !table.has_talk && !wantsToType;
    if (table.prompt !== prompt) hint.hidden = true;
    prompt = table.prompt;
    node.classList.toggle("yours", isAwaited);
    naming.hidden = table.phase !== "lobby" || table.seat !== null;
    writing.hidden = !table.typed || offersTyping;

    refresh(status, [isAwaited, table.status, table.question, table.result], () => call(table, isAwaited));
    refresh(notes, [table.notes, table.guidance, table.seat, table.phase], () => [
      table.seat === null && table.phase === "playing" && el("p.soft", {}, t("watching")),
      table.notes.map((line) => el("p.soft", {}, rich(line))),
      plain(table.guidance) && el("p.advice", {}, rich(table.guidance)),
    ]);
    refresh(hand, [table.hand, table.result, moves.state], () =>
      table.result ? result(table.result) : blocks(table.hand, moves.hand),
    );
    refresh(buttons, [table.hand, table.scene, moves.state], moves.buttons);
    const shown = table.result?.controls ?? table.controls.filter(({ action }) => action !== "hint");
    const isOver = ["finished", "closed", "parked"].includes(table.phase);
    refresh(controls, [shown, offersTyping, isOver, table.rematch], () => [
      shown.map(({ label, action, tone }) =>
        el(
          "button",
          {
            "data-tone": tone,
            "data-action": action,
            "data-focus": action.split(":")[0],
            onclick: () => press(action),
          },
          action === "rematch" && table.rematch ? t("join_rematch") : label,
        ),
      ),
      offersTyping && el("button", { onclick: typeInstead }, t("type_instead")),
      isOver && link("a.button", "/", t("all_games")),
    ]);
  }

  function advise(text) {
    fill(hint, `💡 ${text}`).hidden = false;
  }

  return { node, show, advise, clock };
}

function call(table, isAwaited) {
  if (table.result) return el("h2.winner", {}, "🏆 ", rich(table.result.title));
  if (isAwaited) return el("p", {}, el("b.flag", {}, t("your_move")), " ", rich(table.question));
  return el("p", {}, rich(table.status));
}

function result({ places, recap }) {
  return el(
    "div.result",
    {},
    el(
      "ol",
      {},
      places.map(({ words }) => el("li", {}, rich(words))),
    ),
    recap.length > 0 &&
      el(
        "div",
        {},
        el("h3", {}, t("recap")),
        recap.map((line) => el("p", {}, rich(line))),
      ),
  );
}
