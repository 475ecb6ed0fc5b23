// The cast: a game's ladder, and choosing a rival for a lobby.

import { starter } from "./alone.js";
import { house, link, t } from "./app.js";
import { drawing, el, fill } from "./dom.js";
import { dialog, request } from "./notices.js";

function profile(key, ...more) {
  const { name, about } = house.cast[key];
  return [drawing(key, "faces"), el("span.profile", {}, el("b", {}, name), el("span", {}, about), more)];
}

/** `free` has the action that seats each rival. */
export function rivalPicker(free, press) {
  function choice([key, action]) {
    const onclick = (event) => {
      event.target.closest("dialog").close();
      press(action);
    };
    return el("li", {}, el("button.rival", { onclick }, profile(key)));
  }
  const onclick = () => dialog(t("rivals"), el("ul.cast", {}, Object.entries(free).map(choice)));
  return Object.keys(free).length > 0 && el("button", { onclick, "data-focus": "rival" }, t("seat_rival"));
}

export function ladderView(game) {
  const body = el("div.ladder");
  const challenge = (spec, label, { key }) =>
    starter(spec, label, { do: "challenge", game: game.key, rival: key });

  function rungOf(rung) {
    const record = [rung.is_beaten && t("beaten"), rung.score].filter(Boolean).join(" · ");
    const button = challenge("button.rival", profile(rung.key, el("small", {}, record)), rung);
    return el("li", { "aria-current": rung.is_next && "step" }, button);
  }

  request({ do: "ladder", game: game.key }).then(({ ok, progress, goal, rungs }) => {
    if (!ok) return;
    const next = rungs.find((rung) => rung.is_next) ?? rungs.at(-1);
    fill(
      body,
      el("p", {}, el("b", {}, progress)),
      el("p.soft", {}, goal),
      challenge("button.primary", next.play, next),
      el("ol.cast", {}, rungs.map(rungOf)),
    );
  });
  const title = `${game.title} · ${t("rivals")}`;
  const node = el(
    "div.page",
    {},
    el("header.bar", {}, link("a.button.quiet", `/g/${game.key}`, `‹ ${game.title}`)),
    el("main", {}, el("h1", { tabindex: -1 }, title), body),
  );
  return { node, title };
}
