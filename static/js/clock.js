// Ticks #clock between the server's corrections. The server's time is the only one that counts.
// A countdown fires "zero" again and again from its end, until the page is replaced. A clock that
// counts up fires "stopped" on reaching its data-stops-at, and waits for that to be raised.

import { announce } from "./messages.js";
import { sinceLoad } from "./time.js";

const URGENT_SECONDS = 10;
const TICK_MS = 200;
const ASK_AGAIN_MS = 500;
const PACES = { down: -1, up: 1, no: 0 };

let ms, tickedAt, warned, askedAt = -Infinity;

function format(total) {
  const two = (n) => String(n).padStart(2, "0");
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}

function tick() {
  const clock = document.getElementById("clock");
  if (!clock) return;
  const { ms: corrected, runs, stopsAt = Infinity, urgentText } = clock.dataset;
  delete clock.dataset.ms;
  const pace = clock.closest(".awaiting-pause") ? 0 : PACES[runs];
  const now = sinceLoad();
  ms = Math.min(corrected ?? ms + pace * (now - tickedAt), stopsAt);
  tickedAt = now;

  if (ms >= stopsAt && !clock.hasAttribute("data-stopped")) htmx.trigger(clock, "stopped");
  clock.toggleAttribute("data-stopped", ms >= stopsAt);
  const seconds = runs === "down" ? Math.max(0, Math.ceil(ms / 1000)) : Math.floor(ms / 1000);
  if (clock.textContent !== format(seconds)) clock.textContent = format(seconds);
  if (runs !== "down" || seconds > URGENT_SECONDS) return;

  clock.toggleAttribute("data-urgent", true);
  if (!warned) announce(urgentText);
  warned = true;
  if (seconds > 0 || now - askedAt < ASK_AGAIN_MS) return;
  askedAt = now;
  htmx.trigger(clock, "zero");
}

tick();
setInterval(tick, TICK_MS);
document.addEventListener("htmx:afterSwap", tick);
