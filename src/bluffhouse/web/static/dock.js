// The viewer's own place: whose move it is, their cards, and what they can tap.

import { link, nameField, t } from "./app.js";
import { isOwnMove } from "./attention.js";
import { isAside } from "./bar.js";
import { blocks } from "./blocks.js";
import { createClock } from "./clock.js";
import { el, fill, plain, refresh, rich } from "./dom.js";
import { rivalPicker } from "./rivals.js";
import { createSideline } from "./sideline.js";
import { createWritingBox } from "./writing.js";

const LONGEST_TYPED_MOVE = 100;

export function createDock({ press, write, wayOn }) {
  const clock = createClock();
  const [status, notes, hand, buttons, controls] = ["say", "notes", "hand", "moves", "controls"].map((name) =>
    el(`div.${name}`),
  );
  const hint = el("p.advice", { hidden: true });
  const writing = createWritingBox(write);
  const sideline = createSideline(press);
  const naming = el("div", {}, nameField());
  const node = el(
    "section.dock",
    { "aria-label": t("your_place"), tabindex: -1 },
    el("div.call", {}, status, clock.node),
    el("div.asides", { tabindex: 0 }, hint, notes),
    hand,
    sideline.node,
    naming,
    writing.node,
    buttons,
    controls,
  );
  let asked = null; // the table as last shown
  let wantsToType = false;

  function typeInstead(event) {
    wantsToType = event.currentTarget.hidden = true;
    writing.node.hidden = false;
    writing.focus();
  }

  function askForName() {
    const mayJoin = asked.phase === "lobby" || asked.controls.some(({ action }) => action === "knock");
    naming.hidden = asked.seat !== null || !(mayJoin || (asked.sideline && sideline.node.open));
  }
  sideline.node.addEventListener("toggle", askForName);

  function show(table, moves) {
    const isAwaited = isOwnMove(table);
    const offersTyping = table.typed && !moves.isEmpty && !table.free_text && !wantsToType;
    if (table.prompt !== asked?.prompt) {
      hint.hidden = true;
      writing.clear();
    }
    asked = table;
    node.classList.toggle("yours", isAwaited);
    sideline.show(table.sideline);
    askForName();
    writing.node.hidden = !table.typed || offersTyping;
    writing.describe(
      table.free_text?.purpose ?? t("type_here"),
      table.free_text?.limit ?? LONGEST_TYPED_MOVE,
    );

    refresh(status, [isAwaited, table.status, table.question, table.result], () => call(table, isAwaited));
    refresh(notes, [table.notes, table.guidance, table.seat, table.phase], () => [
      table.seat === null && table.phase === "playing" && el("p.soft", {}, t("watching")),
      table.notes.map((line) => el("p.soft", {}, rich(line))),
      plain(table.guidance) && el("p.advice", {}, rich(table.guidance)),
    ]);
    refresh(hand, [table.hand, table.result, moves.state], () =>
      table.result ? result(table.result) : blocks(table.hand, moves.hand),
    );
    refresh(buttons, [table.hand, table.scene, moves.state, offersTyping], () =>
      moves.buttons(
        offersTyping && el("button", { onclick: typeInstead, "aria-label": t("type_instead") }, "⌨️"),
      ),
    );
    const shown =
      table.result?.controls ??
      table.controls.filter((each) => each.action !== "hint" && !isAside(table, each));
    const isOver = ["finished", "closed", "parked"].includes(table.phase);
    refresh(controls, [shown, isOver, table.rematch, table.free_rivals], () => [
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
      rivalPicker(table.free_rivals, press),
      isOver && (table.link ? wayOn(table) : link("a.button", "/", t("all_games"))),
    ]);
  }

  function advise(text) {
    fill(hint, `💡 ${text}`).hidden = false;
  }

  /** Words typed above a button belong to the move that it makes, so they go first. */
  const sendWords = () => (asked.free_text ? writing.flush() : true);

  return { node, show, advise, sendWords, clock };
}

function call(table, isAwaited) {
  if (table.result) return el("h2.winner", {}, "🏆 ", rich(table.result.title));
  if (isAwaited) return el("p", {}, el("b.flag", {}, t("your_move")), " ", rich(table.question));
  return el("p", {}, rich(table.status));
}

function result({ places, recap }) {
  return el(
    "div.result",
    { tabindex: 0 },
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
