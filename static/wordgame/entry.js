// The word being spelled. Typing, tapping and dragging all edit one text and one path.

import { byId, find, on } from "../js/dom.js";
import { navigateGrid } from "../js/grid.js";
import { onPress } from "../js/press.js";
import { cellAt, cellsBetween, pointOf } from "./pointer.js";
import { faces, tiles, touches, trace } from "./tray.js";

const board = byId("board");
export const input = byId("word");

let path = [];

/** Light the path for the text, on the board as it is now. */
function retrace() {
  const traced = trace(input.value, path);
  path = traced.path;
  input.classList.toggle("astray", !traced.whole);
}

export function choose(cells) {
  if (cells.length > path.length) htmx.trigger(board, "sound:tap");
  path = cells;
  input.value = path.map((cell) => faces()[cell]).join("");
  retrace();
}

const finishPath = () => (path.length > 1 ? htmx.trigger(input.form, "submit") : choose([]));
const canAdd = (cell) => path.length > 0 && !path.includes(cell) && touches(path.at(-1), cell);

/** A tile next to the last goes on the end, a lit one goes back to it, any other starts afresh. */
function tap(cell) {
  if (cell === path.at(-1)) finishPath();
  else choose([...(canAdd(cell) ? path : path.slice(0, Math.max(0, path.indexOf(cell)))), cell]);
}

onPress("#board", (_board, press) => {
  const pressed = cellAt(pointOf(press));
  if (pressed < 0) return;
  const wasLast = pressed === path.at(-1);
  let crossed; // The latest cell, once the press has become a drag.
  if (press.pointerType !== "mouse") input.blur(); // Puts a phone's keyboard away.
  if (!wasLast) tap(pressed);

  function move(event, last) {
    for (const cell of cellsBetween(pointOf(last), pointOf(event))) {
      if (cell === (crossed ?? pressed)) continue;
      // A drag carries on from the last tile tapped. From any other it is a new word.
      if (crossed === undefined && !wasLast) choose([pressed]);
      crossed = cell;
      if (cell === path.at(-2)) choose(path.slice(0, -1));
      else if (canAdd(cell)) choose([...path, cell]);
    }
  }

  return { move, up: () => (crossed !== undefined || wasLast) && finishPath(), cancel: () => choose([]) };
});

// Keys, screen readers and voice control click with no pointer.
on("click", "[data-tile]", (tile, { detail, pointerType }) => {
  if (detail === 0 && !pointerType) tap(tiles().indexOf(tile));
});
navigateGrid(board);
input.addEventListener("input", retrace);
document.addEventListener("htmx:afterSwap", retrace);
input.form.addEventListener("reset", () => {
  choose([]);
  // The button hides with the word, and must not take a keyboard's focus with it.
  if (find("#clear:focus-visible")) input.focus();
});

// Wherever the focus is, a key that means nothing there goes to the word.
document.addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey }) => {
  if (altKey !== ctrlKey || metaKey || target.closest("dialog")) return; // Both together are AltGr.
  if (key === "Escape") choose([]);
  else if (key === "Backspace" && board.contains(target)) {
    choose(path.slice(0, -1));
    tiles()[path.at(-1)]?.focus(); // So that Enter plays the word and doesn't add the tile again.
  } else if (key === "Enter" ? !target.closest("a, button, .tile") : /^(\S|Dead|Backspace)$/.test(key)) input.focus();
});

retrace();
// On a touch screen, focus would open a keyboard that nobody asked for.
if (matchMedia("(pointer: fine)").matches) input.focus();
