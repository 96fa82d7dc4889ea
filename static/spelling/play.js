// Spell it: turns the keys on screen into typing, and sends a try. The server marks it.

import { announce, say } from "../js/messages.js";
import { onMoves, pending } from "../js/moves.js";
import { cover, present } from "./prompt.js";

const [form, box, rack, keyboard, shift, marks] =
  ["spell", "word", "rack", "keyboard", "shift", "marks"].map((id) => document.getElementById(id));

const isShifted = () => shift.getAttribute("aria-pressed") === "true";

function setShift(on) {
  shift.setAttribute("aria-pressed", on);
  for (const key of keyboard.querySelectorAll("[data-key]:not(.space)")) {
    const capital = key.dataset.key.toUpperCase();
    key.textContent = on && capital.length === 1 ? capital : key.dataset.key;
  }
}

function write(text, start = box.selectionStart) {
  box.setRangeText(text, start, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
  htmx.trigger(form, "sound:tap");
}

function erase() {
  const { selectionStart: start, selectionEnd: end } = box;
  write("", start === end ? Math.max(0, start - 1) : start);
}

/** A tile is used while its letter is in the box, however it got there. The one pressed goes first. */
function paintTiles() {
  const isUsed = (tile) => Number(tile.getAttribute("aria-disabled") === "true");
  const free = [...rack.children].sort((a, b) => isUsed(b) - isUsed(a));
  const take = (fits) => free.some((tile, at) => fits(tile.dataset.key) && free.splice(at, 1));
  // "Mum" has a tile for each m, so one in the other case is the last resort.
  const unmatched = [...box.value].filter((letter) => !take((key) => key === letter));
  for (const letter of unmatched) take((key) => key.toLowerCase() === letter.toLowerCase());
  for (const tile of rack.children) tile.setAttribute("aria-disabled", !free.includes(tile));
}

function press(key) {
  if (key.getAttribute("aria-disabled") === "true") return;
  if (rack.contains(key)) key.setAttribute("aria-disabled", true);
  write(key.matches(".space") ? " " : key.textContent);
  setShift(false);
}

form.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.dataset.key) press(button);
  else if (button === shift) setShift(!isShifted());
  else if (button.id === "erase") erase();
  // Someone who came by Tab keeps their place, unless their button has gone.
  if (detail > 0 || button.hidden) box.focus({ preventScroll: true });
});
form.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  const types = (key.length === 1 && key !== " ") || key === "Backspace" || key === "Dead";
  if (types && !ctrlKey && !metaKey && !target.closest("input, dialog")) box.focus();
});

// A child who touches the box, or clicks its empty side, means to carry on at the end.
const goToEnd = () => box.setSelectionRange(box.value.length, box.value.length);
box.addEventListener("click", () => box.selectionEnd || goToEnd());
box.addEventListener("touchend", (event) => {
  if (event.cancelable) event.preventDefault();
  box.focus({ preventScroll: true });
  goToEnd();
});

let lastGo = document.getElementById("clue").dataset.go;
box.addEventListener("input", () => {
  // The last word's praise would seem to be for these letters.
  const { go } = document.getElementById("clue").dataset;
  if (go !== lastGo) say("");
  lastGo = go;
  cover();
  paintTiles();
});

form.addEventListener("htmx:confirm", (event) => {
  if (event.target === form && !box.value.trim()) event.preventDefault();
});

// By now htmx has taken the move's values.
form.addEventListener("htmx:configRequest", () => {
  box.value = "";
  say("");
});

onMoves(({ move }) => {
  box.placeholder = pending.at(-1)?.word ?? "";
  keyboard.hidden = !rack.hidden;
  present();
  paintTiles();
  if (move && marks.textContent) announce(marks.textContent);
});

box.focus({ preventScroll: true });
