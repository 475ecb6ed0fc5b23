// The table itself: seats round the edge, and the scene in the middle.

import { gameOf, t } from "./app.js";
import { blocks } from "./blocks.js";
import { face } from "./cards.js";
import { el, emblem, refresh, rich } from "./dom.js";

const NEWS_ON_FELT = 3;
const ROBOT = "🤖 ";

export function createFelt() {
  const [left, top, right, bottom] = ["left", "top", "right", "bottom"].map((side) =>
    el(`div.seats.${side}`),
  );
  const scene = el("div.scene");
  const news = el("div.news");
  const crest = el("div.crest");
  const node = el(
    "section.felt",
    { "aria-label": t("the_table"), tabindex: -1 },
    crest,
    el("div.rivals", {}, left, top, right),
    el("div.middle", {}, scene, news),
    bottom,
  );

  function show(table, moves) {
    // Clockwise from the viewer, who sits at the bottom.
    const own = table.seats.findIndex(({ seat }) => seat === table.seat);
    const others = [...table.seats.slice(own + 1), ...table.seats.slice(0, Math.max(own, 0))];
    const flank = others.length < 3 ? 0 : Math.min(4, Math.ceil((others.length - 3) / 3) || 1);
    const split = [flank, others.length - flank];
    const sides = [
      [left, others.slice(0, split[0])],
      [top, others.slice(...split)],
      [right, others.slice(split[1])],
      [bottom, own < 0 ? [] : [table.seats[own]]],
    ];
    refresh(crest, table.game, () => emblem(gameOf(table.game)));
    node.dataset.rivals = others.length;
    node.classList.toggle("crowded", others.length > 9);
    for (const [side, seats] of sides)
      refresh(side, seats, () => seats.map((each) => seat(each, side === bottom)));
    refresh(scene, [table.scene, moves.state], () => blocks(table.scene, moves.table));
    const lines = table.news.slice(-NEWS_ON_FELT);
    refresh(news, lines, () => lines.map((line) => el("p", {}, rich(line))));
  }

  return { node, show };
}

/** A status such as "2 points · dealer" in its parts, so that a narrow seat wraps between them. */
function parts(runs) {
  const found = runs.length ? [[]] : [];
  runs.forEach((run, index) => {
    const [first, ...rest] = index % 2 ? [run] : run.split(" · ");
    found.at(-1).push(first);
    found.push(...rest.map((piece) => [piece]));
  });
  return found;
}

function seat({ seat, name, presence, awaited, status, cards, out }, isOwn) {
  const isAi = presence === "ai" && name.startsWith(ROBOT);
  const initial = isAi ? ROBOT.trim() : [...name][0].toUpperCase();
  const attributes = { role: "group", "aria-label": name, "data-zone": `seat ${seat}`, "data-hue": seat % 6 };
  return el(
    `div.seat${awaited ? ".awaited" : ""}${out ? ".out" : ""}`,
    attributes,
    el(
      "span.who",
      {},
      el("span.avatar", { "aria-hidden": "true" }, initial),
      el("bdi.name", {}, isAi ? name.slice(ROBOT.length) : name),
      isOwn && el("small", {}, t("you_mark")),
    ),
    awaited && el("span.turn", {}, t("to_move")),
    parts(status).map((part) => el("span.status", {}, rich(part))),
    presence === "away" && el("span.status", {}, `💤 ${t("stand_in")}`),
    cards.length > 0 && el("span.cards", {}, cards.map(face)),
  );
}
