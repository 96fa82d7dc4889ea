// The gestures of the tools for keen solvers: several squares at once, and the spotlight.

import { all, find } from "../js/dom.js";
import { announce } from "../js/messages.js";
import { meaning } from "./keys.js";
import { facts, isPending, paint } from "./paint.js";
import { cells, page, view } from "./view.js";

let isAdding = false; // The Several button is down.
let lit = null; // The digit in the spotlight: "" until one is picked, or null while it is off.
let isLeaving = false; // The square being pressed was one of several already.

const isOn = () => !find("#keen").hidden;

/** Make a square the one with the focus, keeping the others if they are to stay. */
function select(number, keep) {
  const kept = keep ? new Set([...view.others, view.selected]) : [];
  view.others = [...kept].filter((other) => other !== number);
  view.selected = number;
}

const cellOf = ({ target }) => cells.indexOf(target.closest("[data-cell]"));

// A touch sends this too, but only for a tap, so scrolling selects nothing.
find("#board").addEventListener("mousedown", (event) => {
  const number = cellOf(event);
  const keep = isAdding || event.shiftKey || event.ctrlKey || event.metaKey;
  isLeaving = keep && view.others.length > 0 && [view.selected, ...view.others].includes(number);
  if (isOn() && number >= 0) select(number, keep);
});

find("#board").addEventListener("mouseover", (event) => {
  const number = cellOf(event);
  if (!isOn() || event.buttons !== 1 || number < 0) return;
  isLeaving = false;
  select(number, true);
  cells[number].focus();
});

function leave(event) {
  event.stopPropagation();
  isLeaving = false;
  cells[view.others.pop()].focus();
}

function light(digit, event) {
  event.stopPropagation();
  lit = digit && String(digit) !== lit ? String(digit) : "";
  paint();
}

// These two listen on the way down, to be ahead of the page's own handlers.
document.addEventListener("click", (event) => {
  const { id, dataset } = event.target.closest("#sudoku button") ?? {};
  if (dataset?.digit && lit !== null) return light(Number(dataset.digit), event);
  if (isLeaving && cellOf(event) === view.selected) return leave(event);
  if (id === "several") {
    isAdding = !isAdding;
    if (!isAdding) view.others = [];
  } else if (id === "light") {
    lit = lit === null ? cells[view.selected].dataset.value : null;
    [view.mode, view.held] = ["digit", null]; // The keys are the spotlight's now.
    if (lit !== null) announce(dataset.on);
  } else if (dataset?.mode) lit = null;
  else return;
  paint();
}, true);

window.addEventListener("keydown", (event) => {
  if (!isOn() || find("dialog[open]")) return;
  const { digit } = meaning(event);
  if (digit !== undefined && lit !== null) light(digit, event);
  else if (/^(Arrow|Home|End)/.test(event.key)) {
    view.others = isAdding || event.shiftKey ? [...new Set([...view.others, view.selected])] : [];
  } else if (event.key === "Escape") [view.others, lit] = [[], null];
  if (digit === undefined) setTimeout(paint);
}, true);

page.addEventListener("painted", () => {
  if (!isOn()) [isAdding, lit] = [false, null];
  const isStale = isPending("digit", "note", "centre"); // The server works out the places.
  const places = (lit && !isStale && facts.places.split(",")[lit - 1]?.split(" ")) || [];
  for (const cell of cells) {
    cell.classList.toggle("lit", !cell.dataset.value && places.includes(cell.dataset.cell));
    if (lit) cell.classList.toggle("same", cell.dataset.value === lit);
  }
  for (const note of lit ? all("[data-note]") : []) note.classList.toggle("same", note.dataset.note === lit);
  page.classList.toggle("spotlight", Boolean(lit));
  find("#several")?.setAttribute("aria-pressed", isAdding);
  find("#light")?.setAttribute("aria-pressed", lit !== null);
});

paint();
