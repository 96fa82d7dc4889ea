// Beside the board: the pool, the words still to finish, and the log.
// They are drawn here so that the answer to a move stays small.

import { words } from "./position.js";

const byId = (id) => document.getElementById(id);

let fetchingLog = false;

export function drawPanel(position) {
  drawPool(position.pool);
  drawWordsLeft(position);
  if (byId("log").children.length < position.logLength) fetchLog();
}

/** A pile for each letter. The pool comes in alphabetical order. */
function drawPool(pool) {
  const piles = byId("piles");
  if (piles.dataset.pool === pool) return;
  piles.dataset.pool = pool;
  piles.replaceChildren(...(pool.match(/(.)\1*/g) ?? []).map(pileOf));
}

function pileOf(letters) {
  const pile = Object.assign(document.createElement("span"), { className: "tile", textContent: letters[0] });
  if (letters.length > 1) pile.dataset.count = letters.length;
  return pile;
}

function drawWordsLeft(position) {
  words.forEach((word, index) => {
    const chip = byId("words-left").children[index];
    chip.hidden = position.hasFinished(word);
    word.forEach((square, letter) => chip.children[letter].classList.toggle("done", position.covered.has(square)));
  });
}

/** An answer holds only the latest lines, so a page that has been asleep may have missed some. */
async function fetchLog() {
  if (fetchingLog) return;
  fetchingLog = true;
  const request = { source: "#log", target: "#log", select: "#log > li", swap: "innerHTML" };
  await htmx.ajax("GET", location.pathname, request).catch(() => {});
  fetchingLog = false;
}
