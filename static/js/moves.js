// The "moves" extension: the browser's half of the move pipeline (puzzles/pipeline/moves.py).
//
// htmx drops a request whose element is replaced, and reads a queued request's values late. So an
// hx-post to the page's move route is caught with its values at input, kept in the outbox, and sent
// from #moves, which is never swapped, one at a time until each is answered.

import { say } from "./messages.js";
import { isWaiting } from "./once.js";
import { csrfHeader, openOutbox } from "./outbox.js";
import { sinceLoad, sleep } from "./time.js";

const RETRY_MS = [250, 500, 1000, 2000];
const TRIES_AFTER_A_CRASH = 3;

const source = document.getElementById("moves");
const { url, pollUrl } = source.dataset;
const outbox = openOutbox(url);
const headers = csrfHeader(); // Once, as reading a cookie holds up the frame that shows the input.
let { version } = source.dataset;
let state = "idle"; // or "sending", "polling", "leaving"
let count = 0;
let internals, pollTimer, xhr;

/** The moves that the server has not answered yet, the oldest first. */
export const pending = outbox.moves;

/**
 * `redraw` runs after every input and every answer, to paint the pending moves over what the server
 * last said. After a move's answer it gets `{ move, refused }`. Styles can use `.awaiting-ACTION`.
 */
export function onMoves(redraw) {
  source.addEventListener("moved", ({ detail }) => redraw(detail));
  queueMicrotask(() => redraw({})); // Once the caller has set itself up.
}

/** Make the move that an element declares, with the values that a gesture adds. */
export const play = (element, values) => htmx.ajax("POST", url, { source: element, values });

htmx.defineExtension("moves", {
  init: (api) => (internals = api),
  onEvent(name, { detail }) {
    if (detail.elt !== source) return name !== "htmx:configRequest" || !takeOver(detail);
    if (name === "htmx:beforeSend") xhr = detail.xhr;
    // When the game is over, the moves that still wait go out before the page does.
    return name !== "htmx:beforeOnLoad" || !(isOver() && pending.length > (state === "sending" ? 1 : 0));
  },
});

const header = (name) => xhr?.getResponseHeader(name);
const isOver = () => header("HX-Redirect") && header("Row-Version");

function takeOver({ elt, verb, path, formData, errors, triggeringEvent }) {
  if (verb !== "post" || path !== url || errors.length > 0) return false;
  const { csrfmiddlewaretoken, ...values } = Object.fromEntries(formData);
  // htmx would send this button's value again with the form's next move.
  internals.getInternalData(elt).lastButtonClicked = null;
  if (!isWaiting(triggeringEvent?.submitter ?? elt, values, pending)) send(values);
  return true;
}

function send(values) {
  if (state === "leaving") return;
  const [queue, at] = [pending.at(-1)?.queue ?? outbox.sender, Number(source.dataset.now) + sinceLoad()];
  pending.push({ ...values, shown: version, queue, at, move: `${outbox.sender}.${(count += 1)}` });
  outbox.save();
  paint();
  if (state === "idle") flush();
  else if (state === "polling") htmx.trigger(source, "htmx:abort");
}

/** Resolves to the status, which is 0 when no answer came. */
async function request(verb, path, values) {
  await htmx
    .ajax(verb, path, { source, swap: "parts", headers, values: { ...values, version } })
    .catch(() => {});
  version = header("Row-Version") ?? version;
  source.dataset.pollMs = header("Poll-Ms") ?? source.dataset.pollMs;
  if (xhr.status === 403 || xhr.status === 404) {
    // After a 403 the new page has a new token and sends the moves again. After a 404 the game has
    // gone, or its player has been signed out and may come back.
    state = "leaving";
    outbox.save({ isAside: xhr.status === 404 });
    setTimeout(() => location.reload(), xhr.status === 403 ? RETRY_MS.at(-1) : 0);
  } else if (header("HX-Redirect") && !isOver()) state = "leaving";
  return xhr.status;
}

async function deliver(move) {
  for (let tries = 1; ; tries += 1) {
    const status = await request("POST", url, move);
    const worthRetrying = status === 0 || status > 501 || (status === 500 && tries < TRIES_AFTER_A_CRASH);
    if (!worthRetrying) return status;
    await sleep(RETRY_MS[tries - 1] ?? RETRY_MS.at(-1));
    // The server's word about its trouble must not outlive the trouble.
    source.addEventListener("htmx:beforeOnLoad", () => say(""), { once: true });
  }
}

/** Deliver every pending move, and then rest until the next poll. */
async function flush() {
  while (pending.length > 0 && state !== "leaving") {
    state = "sending";
    const [move] = pending;
    const status = await deliver(move);
    if (state === "leaving") return;
    pending.shift();
    outbox.save();
    if (!isOver() || pending.length > 0) paint({ move, refused: status >= 400 || Boolean(header("Move-Refused")) });
  }
  state = state === "leaving" || isOver() ? "leaving" : "idle";
  clearTimeout(pollTimer);
  if (Number(source.dataset.pollMs)) pollTimer = setTimeout(poll, source.dataset.pollMs);
}

/** Ask for news now, unless a move is already asking. */
export async function poll() {
  if (state !== "idle" || !pollUrl) return;
  state = "polling";
  const status = await request("GET", pollUrl, {});
  if (status === 200 && !header("HX-Redirect")) paint(); // First, since painting may make a move.
  flush();
}

// By an event, so that a fault in drawing can't stop the moves.
function paint(answered = {}) {
  source.dataset.pending = pending.length;
  document.documentElement.className = pending.map(({ action }) => `awaiting-${action}`).join(" ");
  source.dispatchEvent(new CustomEvent("moved", { detail: answered }));
}

htmx.process(document.body); // Now, since the first frame may come before htmx starts by itself.
document.addEventListener("visibilitychange", () => document.hidden || poll());
paint();
// The page before a reload may have delivered a move after this one was rendered.
if (state === "idle") flush().then(poll);
