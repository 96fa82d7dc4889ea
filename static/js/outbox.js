// The moves that the server has not yet answered, kept where a reload or a closed tab finds them.

import { sleep } from "./time.js";

const PREFIX = "moves ";
const KEEP_MS = 7 * 24 * 60 * 60 * 1000;
const RETRY_MS = 2000;

export const csrfHeader = () => ({ "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "" });

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    // Storage is off or full. Moves still go out from memory.
  }
}

/** What each page has left unsent, the oldest first. */
const stored = () =>
  withStorage((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => ({ key, url: key.split(" ")[1], ...JSON.parse(storage.getItem(key)) }))
      .sort((a, b) => a.savedAt - b.savedAt),
  ) ?? [];

const forget = (key) => withStorage((storage) => storage.removeItem(key));

export class Outbox {
  /** Takes over what earlier pages left unsent. Should one be open still, the server applies each move once. */
  constructor(url) {
    // Not crypto.randomUUID, which needs HTTPS.
    this.sender = Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
    this.count = 0;
    this.key = `${PREFIX}${url} ${this.sender}`;
    const left = stored().filter((box) => box.url === url);
    this.moves = left.filter(({ savedAt }) => Date.now() - savedAt < KEEP_MS).flatMap(({ moves }) => moves);
    this.save();
    for (const { key } of left) forget(key);
  }

  add(values) {
    this.moves.push({ ...values, move: `${this.sender}.${(this.count += 1)}` });
    this.save();
  }

  removeFirst() {
    this.moves.shift();
    this.save();
  }

  clear() {
    this.moves.length = 0;
    this.save();
  }

  save() {
    if (this.moves.length === 0) return forget(this.key);
    withStorage((storage) => storage.setItem(this.key, JSON.stringify({ savedAt: Date.now(), moves: this.moves })));
  }
}

/** Send what is left for any game but this page's own. Resolves to whether the server took any. */
export async function deliverLeftovers(ownUrl) {
  let anyTaken = false;
  for (const { key, url, savedAt, moves } of stored().filter((box) => box.url !== ownUrl)) {
    let status = 0;
    for (const move of Date.now() - savedAt < KEEP_MS ? moves : []) {
      const request = { method: "POST", headers: csrfHeader(), body: new URLSearchParams(move) };
      while ((status = await fetch(url, request).then((answer) => answer.status, () => 503)) > 501) await sleep(RETRY_MS);
      if (status === 403 || status === 404) break;
    }
    // A page that is still open may have added to it meanwhile.
    if (status === 403 || stored().some((box) => box.key === key && box.savedAt !== savedAt)) continue;
    forget(key);
    anyTaken ||= status === 204;
  }
  return anyTaken;
}
