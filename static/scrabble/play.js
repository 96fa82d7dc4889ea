// Turns picks, drags and keys into moves, and paints them while they are on their way.

import { all, byId, on } from "../js/dom.js";
import { navigateGrid } from "../js/grid.js";
import { say } from "../js/messages.js";
import { onMoves, pending, play } from "../js/moves.js";
import { onPress } from "../js/press.js";
import { fitBoard, typesLetter } from "./board.js";
import { drag } from "./drag.js";
import { showNews } from "./effects.js";

const TILE = ".in-front .tile";

const [table, board] = ["table", "board"].map(byId);
const marks = byId("marks").dataset;
const tabStop = () => board.querySelector('[tabindex="0"]');
const mayMove = () => "mayMove" in marks;
const toSwap = () => Number(byId("swap").dataset.tiles);

let hand = []; // Without the tiles that are on their way.
let pickedTiles = []; // Named like "E1", for the hand's second E, since elements come and go.
let pickedSquare, focused, moment;

const nameOf = (tile) => tile.textContent + hand.filter((each) => each.textContent === tile.textContent).indexOf(tile);

function paint({ move } = {}) {
  const now = `${byId("turn").value} ${toSwap()}`;
  if (now !== moment) clearPicks();
  moment = now;
  // Each offer is a square that takes a tile now, and then the squares that will after it.
  const squaresOf = (offer) => offer.split(" ").map((at) => byId(`square-${at}`));
  let offers = marks.offers.split(",").filter(Boolean).map(squaresOf);
  let helper = "helper" in marks;
  const covered = marks.covered.split(" ");
  const spent = [];
  for (const { action, on: helperOn, turn, tile = "", tiles = "" } of pending) {
    if (action === "helper") helper = helperOn === "true";
    if (turn !== byId("turn").value) continue;
    if (tiles.length === toSwap()) spent.push(...tiles);
    const named = tile.replace(/\P{L}/gu, "").toLowerCase();
    const isNamed = ([{ dataset }]) => (dataset.letter + dataset.position).toLowerCase() === named;
    const [square, ...next] = offers.find(isNamed) ?? [];
    if (!square) continue;
    covered.push(square.dataset.position);
    spent.push(square.dataset.letter);
    offers = next.map((each) => [each]);
  }
  paintBoard(covered, helper ? offers.map(([square]) => square) : []);
  paintHand(spent);
  byId("helper").setAttribute("aria-pressed", helper);
  byId("helper").value = !helper;
  showNews(move);
}

function paintBoard(covered, outlined) {
  const note = `, ${board.dataset.playableText}`;
  for (const square of board.querySelectorAll("[data-letter]")) {
    square.classList.toggle("covered", covered.includes(square.dataset.position));
    const label = square.getAttribute("aria-label").replace(note, "");
    const isPlayable = square.classList.toggle("playable", outlined.includes(square));
    square.setAttribute("aria-label", isPlayable ? label + note : label);
    square.setAttribute("aria-selected", square === pickedSquare);
  }
}

function paintHand(spent) {
  hand = all(TILE);
  for (const letter of spent) {
    const last = hand.filter((tile) => tile.textContent === letter).pop();
    hand = hand.filter((tile) => tile !== last);
  }
  for (const tile of all(TILE)) {
    tile.classList.toggle("gone", !hand.includes(tile));
    tile.setAttribute("aria-pressed", pickedTiles.includes(nameOf(tile)));
  }
  byId("exchange").elements.tiles.value = pickedTiles.map(([letter]) => letter).join("");
  byId("swap").setAttribute("aria-disabled", pickedTiles.length !== toSwap());
  // A played tile and the Swap button vanish. Whoever was on one carries on from the hand.
  if (focused?.offsetParent === null && [focused, document.body].includes(document.activeElement)) {
    (hand[0] ?? tabStop()).focus({ preventScroll: true });
  }
}

function clearPicks() {
  [pickedTiles, pickedSquare] = [[], null];
}

function pickTile(tile) {
  if (!mayMove()) return remind();
  if (!hand.includes(tile)) return;
  const name = nameOf(tile);
  if (pickedTiles.includes(name)) pickedTiles = pickedTiles.filter((each) => each !== name);
  else pickedTiles = [...pickedTiles, name].slice(-(toSwap() || 1));
  afterPick();
}

function pickSquare(square) {
  if (!mayMove() || toSwap()) return remind();
  pickedSquare = square === pickedSquare ? null : square;
  afterPick();
}

function afterPick() {
  if (pickedSquare && pickedTiles.length > 0) return place(pickedTiles[0][0], pickedSquare);
  say("");
  paint();
}

const remind = () => say(byId("what-to-do").textContent, "bad");
const place = (letter, square) => play(byId("place"), { tile: `${letter} ${square.dataset.position}` });

// A move's values have been taken by now.
table.addEventListener("htmx:configRequest", ({ target }) => {
  if (target === byId("typed")) target.reset();
  clearPicks();
  say("");
  htmx.trigger(table, "sound:tap");
});

on("click", TILE, pickTile);
on("click", "[data-letter]:not(.covered)", pickSquare);
on("click", "#show-notes", (button) => button.setAttribute("aria-expanded", table.classList.toggle("with-notes")));
onPress(TILE, (tile, press) => mayMove() && !toSwap() && hand.includes(tile) && drag(tile, press, place));
document.addEventListener("focusin", ({ target }) => (focused = target.closest(".side button")));
// Keys work the board from anywhere, so that a click in the margin doesn't deaden them.
document.addEventListener("keydown", (event) => {
  if (event.target.closest("input, dialog")) return;
  if (typesLetter(event) && !event.repeat) place(event.key, pickedSquare ?? tabStop());
  else if (event.key.startsWith("Arrow") && event.target.matches("body, main")) tabStop().focus();
});

fitBoard(board);
navigateGrid(board);
onMoves(paint);
