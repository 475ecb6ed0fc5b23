// One seat: its face and figures, what it holds up, and the votes that have landed on it.

import { t } from "./app.js";
import { face } from "./cards.js";
import { drawing, el, rich } from "./dom.js";

const EMOJI = /^\S+ /u; // with which every AI seat's name begins
const HUES = 10;

const shownName = ({ name, presence }) => (presence === "ai" ? name.replace(EMOJI, "") : name);

export function avatar(place) {
  const { seat, name } = place;
  return el(
    "span.avatar",
    { "data-hue": seat % HUES, "data-face": seat, role: "img", "aria-label": name },
    place.face ? drawing(place.face, "faces") : [...shownName(place)][0].toUpperCase(),
  );
}

/** What an AI seat has just said, and to whom. */
export function speech({ seats: [speaker, listener], words }, seats) {
  const to = listener !== undefined && [" ➜ ", el("bdi", {}, shownName(seats[listener]))];
  return [avatar(seats[speaker]), el("span", {}, el("b", {}, shownName(seats[speaker])), to, ": ", words)];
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

export function heldUp({ words, cards, target, tone }, seats) {
  return el(
    "span.held",
    { "data-mood": tone, "data-target": target },
    cards.length > 0 && el("span.cards", {}, cards.map(face)),
    words.length > 0 && el("bdi.chip", {}, rich(words)),
    target !== null && el("span.target", {}, "➜", avatar(seats[target])),
  );
}

export function seatOf(place, table) {
  const { seat, name, presence, awaited, status, described, cards, out, held, voters } = place;
  const voted = voters.map((voter) => avatar(table.seats[voter]));
  return el(
    `div.seat${awaited ? ".awaited" : ""}${out ? ".out" : ""}`,
    { role: "group", "aria-label": name, "data-zone": `seat ${seat}`, "data-seat": seat, title: described },
    el(
      "span.who",
      {},
      el("span.portrait", { "aria-hidden": "true", "data-presence": presence }, avatar(place)),
      el("bdi.name", {}, shownName(place)),
      seat === table.seat && el("small", {}, t("you_mark")),
    ),
    el(
      "span.unseen",
      {},
      [awaited && t("to_move"), presence === "away" && t("stand_in")].filter(Boolean).join(", "),
    ),
    parts(status).map((part) => el("span.status", {}, rich(part))),
    cards.length > 0 && el("span.cards", {}, cards.map(face)),
    held ? heldUp(held, table.seats) : el("span.held"),
    el("span.votes", {}, voted),
  );
}
