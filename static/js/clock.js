// Ticks #clock between the server's corrections. The server's time is the only one that counts.

import { announce } from "./messages.js";
import { sinceLoad } from "./time.js";

const URGENT_SECONDS = 10;
const TICK_MS = 200;
const ASK_AGAIN_MS = 500;

let isHeld = false;

/** Keep the clock still while a pause is on its way to the server. */
export const holdClock = (held) => (isHeld = held);

function format(total) {
  const two = (n) => String(n).padStart(2, "0");
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}

/**
 * `atEnd` is called again and again from the end of a countdown, until the page is replaced.
 * A clock that counts up calls it on reaching its `data-stops-at`, and waits for that to be raised.
 */
export function runClock(atEnd = () => {}) {
  let setTo, setAt, warned, askedAt = -Infinity;

  function tick() {
    const clock = document.getElementById("clock");
    if (!clock) return;
    const now = sinceLoad();
    if (clock.dataset.ms) [setTo, setAt] = [Number(clock.dataset.ms), now];
    delete clock.dataset.ms;

    const down = clock.dataset.runs === "down";
    let ms = setTo + (now - setAt) * { down: -1, up: 1, no: 0 }[isHeld ? "no" : clock.dataset.runs];
    [setTo, setAt] = [ms, now];
    const stopsAt = Number(clock.dataset.stopsAt ?? Infinity);
    const stopped = ms >= stopsAt;
    if (stopped) [ms, setTo, setAt] = [stopsAt, stopsAt, now];
    if (stopped && !clock.hasAttribute("data-stopped")) atEnd();
    clock.toggleAttribute("data-stopped", stopped);
    const seconds = down ? Math.max(0, Math.ceil(ms / 1000)) : Math.floor(ms / 1000);
    if (clock.textContent !== format(seconds)) clock.textContent = format(seconds);
    if (!down || seconds > URGENT_SECONDS) return;

    clock.toggleAttribute("data-urgent", true);
    if (!warned) announce(clock.dataset.urgentText);
    warned = true;
    if (seconds === 0 && now - askedAt >= ASK_AGAIN_MS) {
      askedAt = now;
      atEnd();
    }
  }

  tick();
  setInterval(tick, TICK_MS);
  document.addEventListener("htmx:afterSwap", tick);
}
