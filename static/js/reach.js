// Back can't bring a form back from the browser's error page. A failed post to the page's own
// address takes its place in the history, and a preview is only the answer to an earlier post.
// So a form with data-reach-first stays on screen until the site is known to answer.

import { showConnection } from "./messages.js";

const GIVE_UP_MS = 8000;
const waiting = new Set(); // The buttons that have been pressed.
let isReached = false;

async function siteAnswers() {
  const request = new AbortController();
  setTimeout(() => request.abort(), GIVE_UP_MS);
  const options = { method: "HEAD", cache: "no-store", signal: request.signal };
  const answer = await fetch(import.meta.url, options).catch(() => null);
  // A gateway error means that a proxy is up and the site behind it isn't.
  return answer !== null && answer.status <= 501;
}

async function holdBack(event) {
  if (isReached || !event.target.matches("[data-reach-first]")) return;
  event.preventDefault();
  const button = event.submitter ?? event.target.querySelector("button");
  if (waiting.has(button)) return;
  waiting.add(button);
  isReached = await siteAnswers();
  waiting.delete(button);
  showConnection(isReached);
  if (isReached) button.click();
  isReached = false;
}

// Ahead of any question, and of the guard against a double press.
document.addEventListener("submit", holdBack, true);
