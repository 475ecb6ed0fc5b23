// Beside the table: a lobby's link and options, the chat, and the log.

import { house, nameField, ownName, t } from "./app.js";
import { writingBox } from "./dock.js";
import { el, plain, refresh, rich } from "./dom.js";
import { requireName, speak, toast } from "./notices.js";
import { optionFields } from "./setup.js";

const LOG_KEPT = 200;

/** The lines of `now` that follow on from `before`. Each is a window onto the same growing list. */
function fresh(before, now) {
  const [old, current] = [before, now].map((lines) => lines.map((line) => JSON.stringify(line)));
  let overlap = Math.min(old.length, current.length);
  while (overlap && old.slice(-overlap).join() !== current.slice(0, overlap).join()) overlap--;
  return now.slice(overlap);
}

function append(list, items) {
  const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  list.append(...items);
  while (list.children.length > LOG_KEPT) list.firstChild.remove();
  if (wasAtEnd) list.scrollTop = list.scrollHeight;
}

export function invitation(id) {
  const address = `${house.public_url ?? location.origin}/t/${id}`;
  const input = el("input", { value: address, readonly: true, "aria-label": t("invite") });
  async function onclick() {
    input.select();
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      // Pages served without HTTPS have only the older way. If that fails too, the link is left selected.
      if (!document.execCommand("copy")) return;
    }
    toast(t("copied"));
  }
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(address).hostname);
  return el(
    "section.panel.invite",
    {},
    el("h2", {}, t("invite")),
    el("div.writing", {}, input, el("button", { onclick }, t("copy_link"))),
    isLocal && el("p.soft", {}, t("local_link")),
  );
}

export function createSide({ press, say }) {
  const lobby = el("div.lobby");
  const [lines, remarks] = [t("log"), t("chat")].map((name) =>
    el("ol.lines", { tabindex: 0, "aria-label": name }),
  );
  const naming = el("div", {}, nameField());
  const quiet = el("p.soft", {}, t("log_empty"));
  const log = el("section.panel.log", {}, el("h2", {}, t("log")), quiet, lines);
  const send = (text) => (naming.hidden || requireName(naming) ? say(text) : { ok: false });
  const chat = el(
    "section.panel.chat",
    {},
    el("h2", {}, t("chat")),
    remarks,
    naming,
    writingBox(t("say_something"), send),
  );
  const node = el("aside.side", {}, lobby, chat, log);
  let last = null;

  function show(table) {
    const inLobby = table.phase === "lobby";
    const choose = (name, value) => press(`set:${name}:${value}`);
    refresh(
      lobby,
      inLobby && [table.options, table.is_host],
      () =>
        inLobby &&
        el(
          "section.panel",
          {},
          el("h2", {}, t("options")),
          el("div.fields", {}, optionFields(table.options, choose, !table.is_host)),
        ),
    );

    const known = new Set(last?.story.map(plain));
    const news = [
      ...fresh(last?.news ?? [], table.news),
      ...table.story.filter((line) => !known.has(plain(line))),
    ];
    const said = fresh(last?.remarks ?? [], table.remarks);
    chat.hidden = table.kind !== "room";
    log.hidden = inLobby;
    quiet.hidden ||= news.length > 0;
    if (!naming.contains(document.activeElement))
      naming.hidden = inLobby || table.seat !== null || Boolean(ownName());
    append(
      lines,
      news.map((line) => el("li", {}, rich(line))),
    );
    append(
      remarks,
      said.map(({ name, text }) => el("li", {}, el("b", {}, el("bdi", {}, name)), " ", el("bdi", {}, text))),
    );
    if (last) {
      for (const line of news) speak(plain(line));
      for (const { name, text, own } of said) if (!own) tell(`💬 ${name}: ${text}`);
    }
    last = table;
  }

  /** On a phone the chat lies below the table, where a new line would go unseen. */
  function tell(line) {
    if (remarks.getBoundingClientRect().bottom > innerHeight) toast(line, { onTap: showChat });
    else speak(line);
  }

  function showChat() {
    chat.scrollIntoView({ block: "end" });
    chat.querySelector("form input").focus({ preventScroll: true });
  }

  return { node, show, showChat };
}
