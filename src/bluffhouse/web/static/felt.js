// The table itself: seats round the edge, the scene in the middle, and one line for the latest event.

import { drawAims } from "./aims.js";
import { gameOf, t } from "./app.js";
import { blocks, sentences } from "./blocks.js";
import { el, emblem, refresh, rich, svg } from "./dom.js";
import { seatOf, speech } from "./seats.js";

const MOST_ROUND_THE_EDGE = 9;

/** The rivals clockwise from the viewer, as they sit on the left, along the top and on the right. */
function seating({ seats, seat }) {
  const others = seat === null ? seats : [...seats.slice(seat + 1), ...seats.slice(0, seat)];
  const flank =
    others.length < 3 || others.length > MOST_ROUND_THE_EDGE ? 0 : Math.ceil(others.length / 3) - 1 || 1;
  const end = others.length - flank;
  return [others.slice(0, flank), others.slice(flank, end), others.slice(end)];
}

export function createFelt() {
  const sides = ["left", "top", "right"].map((side) => el(`div.seats.${side}`));
  const [bottom, scene, described, crest] = ["seats.bottom", "scene", "unseen", "crest"].map((name) =>
    el(`div.${name}`),
  );
  const [caption, said] = [el("p.latest"), el("p.said")];
  const node = el(
    "section.felt",
    { "aria-label": t("the_table"), tabindex: -1 },
    crest,
    svg("svg", { class: "aims", "aria-hidden": "true" }),
    el("div.rivals", { tabindex: 0, role: "group", "aria-label": t("players") }, sides),
    el("div.middle", { tabindex: 0 }, scene, described),
    caption,
    said,
    bottom,
  );

  function show(table, moves) {
    const rivals = seating(table);
    const seat = (side, places) =>
      refresh(side, [places, table.seat], () => places.map((place) => seatOf(place, table)));
    refresh(crest, table.game, () => emblem(gameOf(table.game)));
    node.dataset.rivals = rivals.flat().length;
    node.classList.toggle("crowded", rivals.flat().length > MOST_ROUND_THE_EDGE);
    for (const [index, side] of sides.entries()) seat(side, rivals[index]);
    const own = table.seats.filter((place) => place.seat === table.seat); // a closed table has no seats
    seat(bottom, own);
    refresh(scene, [table.scene, moves.state], () => blocks(table.scene, moves.table));
    refresh(described, table.described, () => sentences(table.described));
    refresh(caption, table.caption, () => rich(table.caption));
    refresh(said, table.said, () => table.said && speech(table.said, table.seats));
    requestAnimationFrame(() => drawAims(node));
  }

  return { node, show };
}
