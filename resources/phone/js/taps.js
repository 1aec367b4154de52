// The second tap of a double tap must not undo the first, or land on whatever has taken its target's place.
// It is told by its time and place, since Safari does not count taps in `event.detail`.

const SETTLING_MS = 350;
const SLOW_DOUBLE_TAP_MS = 700;
const SAME_PLACE_PIXELS = 32;
let shown = "";
let settling = null;
let last = null;

/** Called after each drawing, with a name for what is on show. A new screen takes no tap for a moment. */
export function guardTaps(now) {
  if (now === shown) return;
  shown = now;
  clearTimeout(settling);
  document.body.classList.add("settling");
  settling = setTimeout(() => document.body.classList.remove("settling"), SETTLING_MS);
}

function isSecondTap({ x, y, time, control }) {
  if (!last || time - last.time > SLOW_DOUBLE_TAP_MS || Math.hypot(x - last.x, y - last.y) > SAME_PLACE_PIXELS) {
    return false;
  }
  const isRepeat = control === last.control && control.matches("[data-option], [data-once]");
  return shown !== last.shown || !last.control.isConnected || isRepeat;
}

addEventListener("click", (event) => {
  if (event.detail === 0) return; // From a key.
  const control = event.target.closest("button") ?? event.target;
  const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp, control, shown };
  if (isSecondTap(tap)) event.stopPropagation();
  else last = tap;
}, { capture: true });
