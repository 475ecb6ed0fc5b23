// A table's view: it draws each picture that the server sends, and sends back what is tapped.

import { gameOf, go, ownName } from "./app.js";
import { announce, isOwnMove, nameTab } from "./attention.js";
import { createBar } from "./bar.js";
import { perform } from "./cues.js";
import { createDock } from "./dock.js";
import { el, plain, refresh } from "./dom.js";
import { createFelt } from "./felt.js";
import { createFit } from "./fit.js";
import { animated } from "./motion.js";
import { movesOf } from "./moves.js";
import { request, requireName, speak, toast } from "./notices.js";
import { lookBack } from "./replay.js";
import { createSide, invitation } from "./side.js";
import { createStage } from "./stage.js";
import { letSettle } from "./taps.js";
import { attend } from "./waiting.js";

const LONGEST_LAG = 1000;

export function tableView(ways) {
  let table = null; // as it is drawn, which may be behind the server while the stage plays
  let draft = [];
  let isMoving = false;
  let onPicture = null;

  const act = (what, text = "") => request({ do: what, table: table.id, text, name: ownName() });
  const hands = { ...ways, act, press, write: (text) => act("write", text), say: (text) => act("say", text) };
  const [felt, dock, side] = [createFelt(), createDock(hands), createSide({ ...hands, openDrawer })];
  const bar = createBar({
    ...hands,
    toggleDrawer: (name) => openDrawer(main.dataset.drawer === name ? "" : name),
  });
  const invite = el("div.invitation");
  const area = el("div.play", {}, invite, felt.node, dock.node);
  const main = el("main.room", { hidden: true, "data-drawer": "" }, area, side.node);
  const node = el("div.page.wide", {}, bar.node, main);
  const fit = createFit(node);
  const stage = createStage({ perform: showCue, draw: showFrame });
  area.addEventListener("click", stage.hurry, { capture: true });

  /** Whether the moves on screen are not, or may soon not be, those that the server is asking for. */
  function markBusy() {
    const coming = stage.waiting()?.table ?? table;
    if (isMoving || coming.prompt !== table.prompt) main.setAttribute("aria-busy", "true");
    else main.removeAttribute("aria-busy");
  }

  function openDrawer(name) {
    main.dataset.drawer = name;
    fit.squeeze();
    side.reveal(name);
  }

  async function press(action) {
    if (lookBack(table.id, action)) return;
    const takesSeat = action === "knock" || (action === "join" && table.phase === "lobby");
    if (takesSeat && !requireName(dock.node)) return;
    const answer = await (action === "hint" ? act("hint") : act("press", action));
    // The old table's address leads to its rematch, so Back must not return to it.
    if (action.startsWith("rematch") && !answer.lost && (answer.ok || table.rematch))
      return go(`/t/${answer.table ?? table.id}`, { replace: true });
    if (!answer.ok) return;
    if (action === "hint") {
      dock.advise(answer.text);
      openDrawer("");
    }
    if (action === "knock") toast(answer.text);
    speak(answer.text);
  }

  async function play(action) {
    if (main.hasAttribute("aria-busy")) return;
    const before = table;
    isMoving = true;
    markBusy();
    const answer = (await dock.sendWords()) ? await sendMove(action) : { ok: false };
    isMoving = false;
    markBusy();
    if (!answer.ok) return;
    speak(answer.text);
    if (table.prompt === before.prompt) turnTo([]);
  }

  /** The answer comes just before the picture that shows it, and until then the buttons are stale. */
  async function sendMove(action) {
    const pictured = new Promise((resolve) => {
      onPicture = resolve;
    });
    const answer = await act("press", action);
    if (answer.ok) await Promise.race([pictured, new Promise((resolve) => setTimeout(resolve, LONGEST_LAG))]);
    return answer;
  }

  function turnTo(keys) {
    draft = keys;
    const moves = movesOf(table, draft, turnTo, play);
    if (stage.waiting())
      dock.show(table, moves); // the felt is the stage's until it is done
    else draw();
  }

  function draw() {
    const moves = movesOf(table, draft, turnTo, play);
    animated(main, () => {
      felt.show(table, moves);
      dock.show(table, moves);
      fit.squeeze();
    });
  }

  function showCue(cue, haste) {
    const duration = perform(cue, main, table, haste);
    fit.tighten();
    return duration;
  }

  function showFrame({ table: next, history }) {
    const before = table;
    const [call, lastCall] = [next, before].map((each) => each && plain(each.result?.title ?? each.status));
    const isNewPrompt = next.prompt !== before?.prompt;
    const invites = next.phase === "lobby" && next.kind === "room";
    table = next;
    if (isNewPrompt) {
      draft = [];
      letSettle(area);
    }
    main.hidden = false;
    Object.assign(main.dataset, { game: next.game, phase: next.phase, prompt: next.prompt });
    markBusy();
    bar.show(next);
    refresh(invite, invites, () => invites && invitation(next.link));
    side.show(next, history);
    draw();
    nameTab(gameOf(next.game).title, isOwnMove(next));
    announce(before, next);
    if (call !== lastCall || (isNewPrompt && isOwnMove(next))) speak(call);
  }

  function show(next, serverNow, history) {
    attend(next);
    dock.clock.show(next.clock, serverNow);
    stage.add({ table: next, history, beats: (table && history?.beats) ?? [] });
    markBusy();
    onPicture?.();
  }

  function end() {
    attend(null);
    stage.clear();
    dock.clock.end();
    fit.end();
  }

  return { node, show, end };
}
