// One game's page: its rules, and the two ways to start it.

import { lessonButton } from "./alone.js";
import { go, house, link, nameSetting, ownName, t } from "./app.js";
import { blocks } from "./blocks.js";
import { el, field, fill, menuOf, refresh } from "./dom.js";
import { cover, facts } from "./home.js";
import { request, requireName } from "./notices.js";

export function optionFields(options, onChoose, readOnly = false) {
  return options.map(({ name, label, value, values, locked }) => {
    const onchange = (event) => onChoose(name, event.target.value);
    return field(
      label,
      menuOf(values, value, { name, disabled: locked || readOnly, "data-focus": name, onchange }),
    );
  });
}

/** The pace only sums up the clocks, so it is sent just when it has been chosen. */
export const valuesOf = (fields) =>
  Object.fromEntries(fields.filter(({ name }) => name !== "pace").map(({ name, value }) => [name, value]));

export const rulesText = (rules) => el("div.rules", {}, blocks(rules));

export function setupView(game) {
  // The choices are kept with the browser's history, so that Back finds them.
  const kept = { options: {}, seats: game.usual_seats, level: "medium", ...history.state };
  const keep = () => history.replaceState({ options, seats: Number(seats.value), level: level.value }, "");
  let options = kept.options;
  const rules = el("div");
  const form = el("div.fields", {}, optionFields(game.options, choose));
  const counts = game.seats.map((count) => [count, String(count)]);
  const seats = menuOf(counts, kept.seats, { name: "seats", onchange: keep, disabled: counts.length === 1 });
  const level = menuOf(Object.entries(house.levels), kept.level, { name: "level", onchange: keep });
  const timed = el("input", { type: "checkbox", name: "timed" });
  let opening = false;

  async function open(solo) {
    if (opening || !(solo || requireName(node))) return;
    opening = true;
    const chosen = {
      game: game.key,
      name: ownName(),
      solo,
      seats: Number(seats.value),
      level: level.value,
      timed: solo && timed.checked,
      options,
    };
    const { table } = await request({ do: "open", ...chosen });
    opening = false;
    if (table) go(`/t/${table}`);
  }

  function choose(name, value) {
    options = { ...options, [name]: value };
    keep();
    showVariant();
  }

  async function showVariant() {
    const asked = options;
    const answer = await request({ do: "rules", game: game.key, options });
    if (!answer.ok || asked !== options) return;
    options = valuesOf(answer.options);
    refresh(form, answer.options, () => optionFields(answer.options, choose));
    fill(rules, rulesText(answer.rules));
  }

  const node = el(
    "div.page",
    {},
    el("header.bar", {}, link("a.button.quiet", "/", `‹ ${t("all_games")}`)),
    el(
      "main.setup",
      {},
      el(
        "div.title",
        {},
        cover(game),
        el("div", {}, el("h1", { tabindex: -1 }, game.title), el("p", {}, game.pitch), facts(game)),
      ),
      el(
        "div.ways",
        {},
        nameSetting(),
        el(
          "section.panel",
          {},
          el("h2", {}, t("against_computer")),
          el("div.fields", {}, field(t("players"), seats), field(t("level"), level)),
          !game.is_timed && el("label.switch", {}, timed, t("use_clocks")),
          el("button.primary", { onclick: () => open(true) }, t("play_computer")),
          lessonButton(game),
          link("a.button", `/ladder/${game.key}`, t("ladder")),
        ),
        el(
          "section.panel",
          {},
          el("h2", {}, t("with_friends")),
          el("p.soft", {}, t("room_explained")),
          el("button", { onclick: () => open(false) }, t("open_room")),
        ),
        el("details.panel", { open: Object.keys(options).length > 0 }, el("summary", {}, t("options")), form),
      ),
      el("section.panel", {}, el("h2", {}, t("how_to_play")), rules),
    ),
  );
  showVariant();
  return { node, title: game.title };
}
