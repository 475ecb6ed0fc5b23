// Connecting, and showing the view that the address names.

import { gameOf, house, link, path, readdress, recall, t } from "./app.js";
import { nameTab } from "./attention.js";
import { el, fill } from "./dom.js";
import { homeView } from "./home.js";
import { ask, connect, hangUp } from "./line.js";
import { placeView } from "./place.js";
import { replayView } from "./replay.js";
import { ladderView } from "./rivals.js";
import { screenView } from "./screen.js";
import { setupView } from "./setup.js";
import { guardTaps } from "./taps.js";
import { launchData, offerWayBack, settleIntoTelegram } from "./telegram.js";
import { youView } from "./you.js";

const root = document.getElementById("view");
const offline = document.getElementById("offline");
const kindOfView = () => path().split("/")[1];
const isScreen = kindOfView() === "tv";
let view = null; // {node, title}, and for a table also `show` and `end`
let barred = "";

function viewFor(address) {
  const [, kind, key] = address.split("/");
  if (kind === "t" && key) return placeView();
  if (kind === "tv" && key) return screenView();
  if (kind === "r" && key) return replayView(key);
  if (kind === "g" && gameOf(key)) return setupView(gameOf(key));
  if (kind === "ladder" && gameOf(key)) return ladderView(gameOf(key));
  return kind === "you" ? youView() : homeView();
}

function mount(next) {
  view?.end?.();
  view = next;
  fill(root, view.node);
  nameTab(view.title);
  offerWayBack();
  scrollTo(0, 0);
  root.querySelector("h1")?.focus({ preventScroll: true });
}

function deadEnd(text) {
  const reload = el("button", { onclick: () => location.reload() }, t("reload"));
  const ways = house.games && el("div.buttons", {}, link("a.button.primary", "/", t("all_games")), reload);
  mount({ node: el("main.alone", {}, el("h1", { tabindex: -1 }, text), ways) });
}

async function route() {
  if (!house.games) return;
  if (isScreen !== (kindOfView() === "tv")) return location.reload(); // a screen and a player are different visitors
  for (const open of document.querySelectorAll("dialog")) open.close();
  mount(viewFor(path()));
  await watch();
}

async function watch() {
  const asked = view;
  const answer = await ask({ do: "watch", table: view.show ? path().split("/")[2] : null });
  if (view !== asked || answer.lost) return;
  if (answer.temporary) hangUp();
  else if (!answer.ok) deadEnd(answer.text);
  else if (answer.link) readdress(`/${kindOfView()}/${answer.link}`);
}

async function greet({ afresh = false } = {}) {
  const launch = await launchData();
  const welcome = await ask({
    do: "hello",
    language: recall("language"),
    init_data: launch,
    is_screen: isScreen,
  });
  if (welcome.lost) return;
  if (welcome.temporary) return hangUp();
  barred = offline.textContent = "";
  if (!welcome.ok) return deadEnd(welcome.text);
  const isNew = afresh || welcome.language !== house.language;
  if (!house.games && welcome.start && path() === "/") readdress(`/t/${welcome.start}`);
  Object.assign(house, welcome);
  document.documentElement.lang = welcome.language.replace("_", "-");
  await (isNew ? route() : watch());
}

const isAt = (place) => path() === `/${isScreen ? "tv" : "t"}/${place}`;

function hear(message) {
  if (message.type === "open") greet();
  else if (message.type === "moved") greet({ afresh: true });
  else if (message.type === "barred") barred = message.text;
  else if (message.type === "lost") offline.textContent = barred || t("reconnecting");
  else if (message.type === "shut" && isAt(message.table)) deadEnd(message.text);
  else if (message.type === "room" && isAt(message.room.link)) view.showRoom?.(message.room, message.now);
  else if (message.type === "table" && isAt(message.table.link ?? message.table.id))
    view.show?.(message.table, message.now, message.history);
}

settleIntoTelegram();
guardTaps();
addEventListener("popstate", route);
addEventListener("languagechange", () => greet());
connect(hear);
