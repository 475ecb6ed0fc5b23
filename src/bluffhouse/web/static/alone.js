// What is offered to someone on their own: the daily challenge, their last set-up, and the guided games.

import { go, house, ownName, t } from "./app.js";
import { copyFrom } from "./clipboard.js";
import { el, fill } from "./dom.js";
import { ask } from "./line.js";
import { request } from "./notices.js";

/** A button that begins a game and goes to its table. */
export function starter(spec, label, message) {
  async function onclick() {
    button.disabled = true;
    const { table } = await request({ ...message, name: ownName() });
    button.disabled = false;
    if (table) go(`/t/${table}`);
  }
  const button = el(spec, { onclick }, label);
  return button;
}

export const lessonButton = (game, label = t("learn_this")) =>
  starter("button", label, { do: "learn", game: game.key });

function dailyCard({ heading, lines, play, share }) {
  const box = share && el("textarea", { readonly: true, rows: 4, "aria-label": t("copy_result") }, share);
  return el(
    "section.panel.daily",
    {},
    el("h2", {}, heading),
    lines.map((line) => el("p", {}, line)),
    play && starter("button", play, { do: "daily" }),
    box,
    box && el("button", { onclick: () => copyFrom(box, t("result_copied")) }, t("copy_result")),
  );
}

function lessons(isNewcomer) {
  const buttons = house.games.map((game) => lessonButton(game, `${game.symbol} ${game.title}`));
  return el(
    "details.panel.lessons",
    {},
    el("summary", {}, t(isNewcomer ? "learn_offer" : "learn")),
    el("div.buttons", {}, buttons),
  );
}

/** Two parts for the home page, to go above and below the games. */
export function offers() {
  const [above, below] = [el("div.offers"), el("div.offers")];
  ask({ do: "offers" }).then(({ ok, daily, again, is_newcomer }) => {
    if (!ok) return;
    const repeat = again && starter("button.primary", again.label, { do: "again", number: again.number });
    fill(above, is_newcomer ? lessons(true) : [repeat, dailyCard(daily)]);
    fill(below, is_newcomer ? dailyCard(daily) : lessons(false));
  });
  return [above, below];
}
