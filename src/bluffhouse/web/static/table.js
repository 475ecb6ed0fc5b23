// A table's view: it draws each picture that the server sends, and sends back what is tapped.

import { gameOf, go, link, ownName, t } from "./app.js";
import { createDock } from "./dock.js";
import { el, plain, refresh } from "./dom.js";
import { createFelt } from "./felt.js";
import { animated } from "./motion.js";
import { movesOf } from "./moves.js";
import { dialog, request, requireName, speak, toast } from "./notices.js";
import { rulesText, valuesOf } from "./setup.js";
import { createSide, invitation } from "./side.js";

const LONGEST_LAG = 1000;

export function tableView() {
  let table = null;
  let draft = [];
  let onPicture = null;

  const act = (what, text = "") => request({ do: what, table: table.id, text, name: ownName() });
  const hands = { press, write: (text) => act("write", text), say: (text) => act("say", text) };
  const [felt, dock, side] = [createFelt(), createDock(hands), createSide(hands)];
  const bar = el("header.bar");
  const invite = el("div.invitation");
  const main = el("main.room", { hidden: true }, el("div.play", {}, invite, felt.node, dock.node), side.node);
  const node = el("div.page.wide", {}, bar, main);

  async function press(action) {
    if (action === "join" && table.phase === "lobby" && !requireName(dock.node)) return;
    const answer = await (action === "hint" ? act("hint") : act("press", action));
    if (action === "rematch" && !answer.lost && (answer.ok || table.rematch))
      return go(`/t/${answer.table ?? table.id}`);
    if (!answer.ok) return;
    if (action === "hint") dock.advise(answer.text);
    speak(answer.text);
  }

  async function play(action) {
    if (main.hasAttribute("aria-busy")) return; // a double tap counts once
    const before = table;
    main.setAttribute("aria-busy", "true");
    const answer = await act("press", action);
    // The answer comes just before the picture that shows it, and until then the buttons are stale.
    if (answer.ok && table === before)
      await new Promise((resolve) => setTimeout((onPicture = resolve), LONGEST_LAG));
    main.removeAttribute("aria-busy");
    if (!answer.ok) return;
    speak(answer.text);
    if (table.prompt === before.prompt) turnTo([]);
  }

  function turnTo(keys) {
    draft = keys;
    draw();
  }

  function draw() {
    const moves = movesOf(table, draft, turnTo, play);
    animated(main, () => {
      felt.show(table, moves);
      dock.show(table, moves);
    });
  }

  async function showRules() {
    const { rules, reference } = await request({
      do: "rules",
      game: table.game,
      options: valuesOf(table.options),
    });
    if (rules) dialog(t("how_to_play"), [reference && el("p.reference", {}, reference), rulesText(rules)]);
  }

  function askToLeave() {
    const quit = (what) => async () => {
      const answer = await act(what);
      if (answer.ok) toast(answer.text);
      if (answer.ok && (what === "leave" || table.kind === "solo")) go("/");
    };
    const [leave, stop] = [
      [t("leave_table"), quit("leave")],
      [t("stop_game"), quit("stop")],
    ];
    if (table.kind === "solo") return dialog(t("stop_game"), el("p", {}, t("stop_alone")), [stop]);
    dialog(
      t("leave_table"),
      [el("p", {}, t("leave_question")), el("p", {}, t("stop_question"))],
      [leave, stop],
    );
  }

  function drawBar(game, canLeave, hint, hasChat) {
    const home = link("a.button.quiet.home", "/", "‹");
    home.setAttribute("aria-label", t("all_games"));
    return [
      home,
      el("h1.grow", {}, game.title),
      hint && el("button.quiet", { onclick: () => press("hint"), "data-focus": "hint" }, hint.label),
      hasChat &&
        el("button.quiet.to-chat", { onclick: side.showChat, "data-focus": "chat" }, `💬 ${t("chat")}`),
      el("button.quiet", { onclick: showRules, "data-focus": "rules" }, t("rules")),
      canLeave && el("button.quiet", { onclick: askToLeave, "data-focus": "leave" }, t("leave")),
    ];
  }

  function show(next, serverNow) {
    const game = gameOf(next.game);
    const canLeave = next.seat !== null && ["lobby", "playing", "paused"].includes(next.phase);
    const invites = next.phase === "lobby" && next.kind === "room";
    const isOwnMove = next.seats.some(({ seat, awaited }) => awaited && seat === next.seat);
    const [call, lastCall] = [next, table].map((each) => each && plain(each.result?.title ?? each.status));
    const isNewPrompt = next.prompt !== table?.prompt;
    if (isNewPrompt) draft = [];
    table = next;
    main.hidden = false;
    Object.assign(main.dataset, { game: next.game, phase: next.phase, prompt: next.prompt });
    document.title = `${isOwnMove ? `● ${t("your_move")} · ` : ""}${game.title} · Bluffhouse`;
    const hint = next.controls.find(({ action }) => action === "hint");
    refresh(bar, [canLeave, hint], () => drawBar(game, canLeave, hint, next.kind === "room"));
    refresh(invite, invites, () => invites && invitation(next.id));
    draw();
    side.show(next);
    onPicture?.();
    dock.clock.show(next.clock, serverNow);
    if (isNewPrompt && next.phase === "playing") felt.uncover(dock.node);
    if (call !== lastCall || (isNewPrompt && isOwnMove)) speak(call);
  }

  return { node, show, end: dock.clock.end };
}
