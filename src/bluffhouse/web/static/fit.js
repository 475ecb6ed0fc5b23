// Keeping the seats, the latest play and the moves in sight together, however short the screen.

const TIGHTEST = 3; // the style sheets give up a little more room at each step
const HEADROOM = 70; // pixels, for the bar and a label

export function createFit(area, dock) {
  let restingAt = 0;

  /** Tighten the layout until it fits the screen, or can get no tighter. */
  function squeeze() {
    const room = parseFloat(getComputedStyle(area).minHeight) + 1;
    const steps = [];
    area.dataset.tight = "";
    while (steps.length < TIGHTEST && area.offsetHeight > room) {
      steps.push(steps.length + 1);
      area.dataset.tight = steps.join(" ");
    }
  }

  /** Scroll to the top, or as far from it as keeps the dock off the latest play, at the foot of the scene. */
  function uncover() {
    const scene = area.querySelector(".scene");
    const covered = scene.getBoundingClientRect().bottom + 4 - (innerHeight - dock.offsetHeight);
    const anchor = scene.querySelector(".spread") ?? scene;
    scrollBy({ top: Math.min(covered, anchor.getBoundingClientRect().top - HEADROOM) });
    restingAt = scrollY;
  }

  /** Run a `change` to the table, and make room. Whoever has scrolled away is left there unless `insist`. */
  function around(change, insist = false) {
    const isFollowing = insist || Math.abs(scrollY - restingAt) < 2;
    change();
    squeeze();
    const isTyping = document.activeElement.matches("input");
    if (isFollowing && !isTyping && !area.closest("[data-phase=lobby]")) uncover();
  }

  return { around, squeeze };
}
