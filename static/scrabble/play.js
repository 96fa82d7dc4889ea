// Picking tiles and squares, in either order, and drawing the result at once.

import { navigateGrid } from "../js/grid.js";
import { say } from "../js/messages.js";
import { connect } from "../js/moves.js";
import { sound } from "../js/sound.js";
import { fitBoard, typesLetter } from "./board.js";
import { dragTiles } from "./drag.js";
import { drawPanel } from "./panel.js";
import { Position, handTiles, squares, words } from "./position.js";

const LANDING_MS = 300;

const byId = (id) => document.getElementById(id);
const board = byId("board");

let now = new Position([]);
let pickedTiles = []; // Named like "E1", for the hand's second E, since elements come and go.
let pickedSquare = null;
let focused = null;
let wordCount = countWords();

fitBoard(board);

const moves = connect(redraw);

function countWords() {
  return document.querySelectorAll("#words [data-seat]").length;
}

function nameOf(tile) {
  const twins = now.hand.filter((each) => each.textContent === tile.textContent);
  return tile.textContent + twins.indexOf(tile);
}

function redraw(pending = moves.pending) {
  const before = now;
  now = new Position(pending);
  if (now.turn !== before.turn || now.toExchange !== before.toExchange) clearPicks();
  if (now.mayMove && now.turn !== before.turn) sound("turn");
  if (countWords() > wordCount) sound("good");
  wordCount = countWords();
  if (now.turn !== before.turn && !before.mayMove) say("");
  byId("moves").dataset.pollMs = now.pollMs;
  drawBoard(before);
  drawControls();
  drawPanel(now);
  keepFocus();
}

function drawBoard(before) {
  const outlined = now.helper ? now.playable : [];
  for (const [position, cell] of squares) {
    const covered = now.covered.has(position);
    const playable = outlined.includes(position);
    cell.classList.toggle("covered", covered);
    cell.classList.toggle("playable", playable);
    cell.setAttribute("aria-selected", cell === pickedSquare);
    const note = covered ? board.dataset.coveredText : playable && board.dataset.playableText;
    cell.setAttribute("aria-label", [position, cell.dataset.letter, note].filter(Boolean).join(", "));
    if (now.latest.has(position)) cell.dataset.seat = now.latest.get(position);
    else delete cell.dataset.seat;
    if (covered && !before.covered.has(position)) land(cell);
  }
  for (const word of words) if (now.hasFinished(word) && !before.hasFinished(word)) cheer(word);
}

function land(cell) {
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  animate(cell, ["scale(1.7) rotate(-8deg)", "none"], { duration: LANDING_MS, easing: "ease-in" });
}

/** A finished word's tiles hop, one after another. */
function cheer(word) {
  word.forEach((position, index) => {
    const timing = { duration: 360, delay: LANDING_MS + 70 * index, easing: "ease-in-out" };
    animate(squares.get(position), ["none", "translateY(-18%) scale(1.15)", "none"], timing);
  });
}

function animate(cell, transform, timing) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  cell.animate({ transform, zIndex: [4, 4] }, timing);
}

function drawControls() {
  for (const tile of handTiles()) {
    tile.classList.toggle("gone", !now.hand.includes(tile));
    tile.setAttribute("aria-pressed", pickedTiles.includes(nameOf(tile)));
  }
  byId("swap")?.setAttribute("aria-disabled", !now.toExchange || pickedTiles.length !== now.toExchange);
  byId("helper").setAttribute("aria-pressed", now.helper);
  for (const skip of document.querySelectorAll('[data-action="skip"]')) {
    skip.hidden = skip.closest("[data-seat]").dataset.seat !== now.turn;
  }
}

/** A played tile and the Swap button vanish. Whoever was on one carries on from the hand. */
function keepFocus() {
  if (!focused || focused.isConnected || document.activeElement !== document.body) return;
  (handTiles()[0] ?? board.querySelector('[tabindex="0"]')).focus({ preventScroll: true });
}

function clearPicks() {
  pickedTiles = [];
  pickedSquare = null;
}

function send(move) {
  say("");
  clearPicks();
  sound("tap");
  moves.send({ ...move, moment: now.moment });
}

function remind() {
  say(byId("what-to-do").textContent, "bad");
}

function pickTile(tile) {
  if (!now.mayMove) return remind();
  if (!now.hand.includes(tile)) return;
  const name = nameOf(tile);
  if (pickedTiles.includes(name)) pickedTiles = pickedTiles.filter((each) => each !== name);
  else pickedTiles = [...pickedTiles, name].slice(-(now.toExchange || 1));
  afterPick();
}

function pickSquare(cell) {
  if (!cell.dataset.letter) return;
  if (!now.mayMove || now.toExchange) return remind();
  pickedSquare = cell === pickedSquare ? null : cell;
  afterPick();
}

function afterPick() {
  if (pickedSquare && pickedTiles.length > 0) return place(pickedTiles[0][0], pickedSquare);
  say("");
  redraw();
}

function place(letter, cell) {
  send({ action: "place", tile: `${letter} ${cell.dataset.position}` });
}

function swap() {
  if (!now.toExchange || pickedTiles.length !== now.toExchange) return remind();
  send({ action: "exchange", tiles: pickedTiles.map(([letter]) => letter).join("") });
}

function manage(button) {
  const { action, ask } = button.dataset;
  if (ask && !confirm(ask)) return;
  button.closest("dialog")?.close();
  send({ action, seat: button.closest("[data-seat]")?.dataset.seat ?? "" });
}

const onClick = {
  ".in-front .tile": pickTile,
  '[role="gridcell"]': pickSquare,
  "[data-action]": manage,
  "#swap": swap,
  "#helper": () => moves.send({ action: "helper", on: !now.helper }),
  "#show-notes": (button) => button.setAttribute("aria-expanded", button.getAttribute("aria-expanded") !== "true"),
};

document.addEventListener("click", ({ target }) => {
  for (const [selector, act] of Object.entries(onClick)) {
    const control = target.closest(selector);
    if (control) act(control);
  }
});

document.addEventListener("focusin", ({ target }) => (focused = target));

dragTiles({ mayDrag: (tile) => now.mayMove && !now.toExchange && now.hand.includes(tile), onDrop: place });
navigateGrid(board, { onActivate: pickSquare });

board.addEventListener("keydown", (event) => {
  if (typesLetter(event)) place(event.key, event.target);
});

byId("typed").addEventListener("submit", (event) => {
  event.preventDefault();
  const field = byId("typed-move");
  const letters = field.value.replace(/[\s,]/g, "");
  if (!letters) return;
  // While a swap is due, the box takes the letters to give back.
  send(now.toExchange ? { action: "exchange", tiles: letters.toUpperCase() } : { action: "place", tile: field.value });
  field.value = "";
});
