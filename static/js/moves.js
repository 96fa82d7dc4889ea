// The browser's half of the move pipeline. The server's half is puzzles/pipeline/moves.py.
//
// htmx drops requests whose element is replaced, and reads their values late. So every request
// leaves from #moves, which is never swapped, one at a time, with the values it had at input.

import { say } from "./messages.js";
import { Outbox } from "./outbox.js";

const RETRY_MS = [250, 500, 1000, 2000];
const TRIES_AFTER_A_CRASH = 3;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

/**
 * `redraw(pending, answered)` runs after every input and every answer. It paints the moves that
 * are still pending, and the page's own state, over what the server last said. After an answer
 * to a move, `answered` is `{ move, refused }`.
 */
export function connect(redraw = () => {}) {
  const source = document.getElementById("moves");
  const { url, pollUrl } = source.dataset;
  const outbox = new Outbox(url);
  let { version } = source.dataset;
  let state = "idle"; // or "sending", "polling", "leaving"
  let pollTimer;
  let xhr;

  source.addEventListener("htmx:beforeSend", ({ detail }) => (xhr = detail.xhr));

  /** Resolves to the status, which is 0 when no answer came. */
  async function request(verb, path, values) {
    const headers = { "X-CSRFToken": csrfToken() };
    await htmx
      .ajax(verb, path, { source, swap: "parts", headers, values: { ...values, version } })
      .catch(() => {});
    version = xhr.getResponseHeader("Row-Version") ?? version;
    if (xhr.getResponseHeader("HX-Redirect")) leave();
    else if (xhr.status === 403 || xhr.status === 404) reload();
    return xhr.status;
  }

  function leave() {
    state = "leaving";
    if (xhr.getResponseHeader("Row-Version")) outbox.clear();
  }

  // After a 403 the new page has a new token and sends the moves again. After a 404 they have no game.
  function reload() {
    state = "leaving";
    if (xhr.status === 404) outbox.clear();
    setTimeout(() => location.reload(), xhr.status === 403 ? RETRY_MS.at(-1) : 0);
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

  async function flush() {
    state = "sending";
    while (outbox.moves.length > 0) {
      const [move] = outbox.moves;
      const status = await deliver(move);
      if (state === "leaving") return;
      outbox.removeFirst();
      paint({ move, refused: status >= 400 || Boolean(xhr.getResponseHeader("Move-Refused")) });
    }
    rest();
  }

  async function poll() {
    if (state !== "idle" || !pollUrl) return;
    state = "polling";
    const status = await request("GET", pollUrl, {});
    if (state === "leaving") return;
    if (status === 200) paint();
    if (outbox.moves.length > 0) flush();
    else rest();
  }

  function rest() {
    state = "idle";
    clearTimeout(pollTimer);
    const pollMs = Number(source.dataset.pollMs); // Read late: `redraw` may change the pace.
    if (pollMs) pollTimer = setTimeout(poll, pollMs);
  }

  function paint(answered) {
    source.dataset.pending = outbox.moves.length;
    try {
      redraw(outbox.moves, answered);
    } catch (error) {
      reportError(error); // A fault in drawing must not stop the moves.
    }
  }

  function send(values) {
    if (state === "leaving") return;
    outbox.add(values);
    paint();
    if (state === "idle") flush();
    else if (state === "polling") htmx.trigger(source, "htmx:abort");
  }

  document.addEventListener("visibilitychange", () => document.hidden || poll());
  // After the caller has finished setting itself up.
  queueMicrotask(() => {
    paint();
    // The page before a reload may have delivered a move after this one was rendered.
    if (state === "idle") flush().then(poll);
  });
  return { send, poll, pending: outbox.moves };
}
