// The word being spelled. Typing, tapping and dragging all edit one text and one path.

import { navigateGrid } from "../js/grid.js";
import { sound } from "../js/sound.js";
import { touches, trace } from "./paths.js";
import { followPointer } from "./pointer.js";
import { faces, light, size, tiles } from "./tray.js";

const board = document.getElementById("board");
const input = document.getElementById("word");

let path = [];
let onWord;

const typed = () => input.value.trim().toLowerCase();

/** Light the path for the text, on the board as it is now. */
export function retrace() {
  const traced = trace(faces(), typed(), path);
  path = traced.path;
  input.classList.toggle("astray", !traced.whole);
  light(path);
}

function choose(cells) {
  const all = faces();
  if (cells.length > path.length) sound("tap");
  path = cells;
  input.value = path.map((cell) => all[cell]).join("");
  retrace();
}

export const clear = () => choose([]);

function submit() {
  const word = typed();
  clear();
  if (word) onWord(word);
}

/** A tile next to the last goes on the end, a lit one goes back to it, any other starts afresh. */
function tap(cell) {
  if (cell === path.at(-1)) finishPath();
  else if (path.includes(cell)) choose(path.slice(0, path.indexOf(cell) + 1));
  else if (path.length > 0 && touches(path.at(-1), cell, size)) choose([...path, cell]);
  else choose([cell]);
}

/** The focus goes back too, so that Enter plays the word and doesn't add the tile again. */
function takeBack() {
  choose(path.slice(0, -1));
  if (board.contains(document.activeElement)) tiles()[path.at(-1)]?.focus();
}

const finishPath = () => (path.length > 1 ? submit() : clear());

function listenToPointer() {
  let pressed, wasLast, dragged;
  followPointer(board, size, {
    press(cell, { pointerType }) {
      if (pointerType !== "mouse") input.blur(); // Puts a phone's keyboard away.
      [pressed, wasLast, dragged] = [cell, cell === path.at(-1), false];
      if (!wasLast) tap(cell);
    },
    slide(cell) {
      // A drag carries on from the last tile tapped. From any other it is a new word.
      if (!dragged && !wasLast) choose([pressed]);
      dragged = true;
      if (cell === path.at(-2)) choose(path.slice(0, -1));
      else if (!path.includes(cell) && touches(path.at(-1), cell, size)) choose([...path, cell]);
    },
    lift: () => (dragged || wasLast) && finishPath(),
    cancel: clear,
  });

  // Screen readers and voice control click with no pointer.
  board.addEventListener("click", ({ target, detail, pointerType }) => {
    if (detail === 0 && !pointerType && tiles().includes(target)) tap(tiles().indexOf(target));
  });
}

function listenToKeys() {
  navigateGrid(board, { onActivate: (tile) => tap(tiles().indexOf(tile)) });
  input.addEventListener("input", retrace);
  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") clear();
    else if (event.target === input) return;
    else if (event.key === "Backspace") takeBack();
    else if (/^[a-z]$/i.test(event.key)) input.focus();
  });
}

export function listenForWords(handler) {
  onWord = handler;
  listenToPointer();
  listenToKeys();
  document.getElementById("clear").addEventListener("click", ({ detail }) => {
    clear();
    // The button hides with the word, and must not take a keyboard's focus with it.
    if (detail === 0) input.focus();
  });
  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  // On a touch screen, focus would open a keyboard that nobody asked for.
  if (matchMedia("(pointer: fine)").matches) input.focus();
}
