// The time left for a move, by the server's clock rather than this device's.

import { t } from "./app.js";
import { el } from "./dom.js";

const HURRY_SECONDS = 10;

function digits(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(seconds % 60)}` : `${minutes}:${two(seconds % 60)}`;
}

export function createClock() {
  const text = el("span");
  const node = el(
    "span.clock",
    { role: "timer", "aria-label": t("time_left"), hidden: true },
    el("span.dial"),
    text,
  );
  let clock = null;
  let ahead = 0;

  function tick() {
    node.hidden = !clock;
    if (!clock) return;
    const left = clock.deadline ? Math.max(0, clock.deadline - Date.now() / 1000 - ahead) : clock.seconds;
    text.textContent = digits(Math.ceil(Math.min(left, clock.seconds)));
    node.style.setProperty("--left", left / clock.seconds);
    node.classList.toggle("hurry", left <= HURRY_SECONDS);
  }

  function show(shown, serverNow) {
    clock = shown;
    ahead = serverNow - Date.now() / 1000;
    tick();
  }

  const ticking = setInterval(tick, 500);
  return { node, show, end: () => clearInterval(ticking) };
}
