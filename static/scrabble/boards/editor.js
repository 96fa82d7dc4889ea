// The board editor's gestures. They fill in the entry form, and the template declares the moves.

import { byId, on } from "../../js/dom.js";
import { navigateGrid } from "../../js/grid.js";
import { announce, say } from "../../js/messages.js";
import { onMoves, pending } from "../../js/moves.js";
import { fitBoard, typesLetter } from "../board.js";
import { cellAt, entry, grid, paint } from "./draft.js";

const question = byId("question");
const { place, word, position, direction } = entry.elements;

let justPicked = false; // Only then does another click on the cell turn the word.

/** Change the entry form's values, and show them. */
export function choose(values = {}) {
  for (const [name, value] of Object.entries(values)) entry.elements[name].value = value;
  if (values.position && document.activeElement !== place) showPlace();
  byId("editor").dataset.going = direction.value;
  paint();
  if (pending.length === 0) htmx.trigger("#suggester", "chosen");
}

function showPlace() {
  place.value = `${position.value} ${direction.value}`;
  place.setCustomValidity("");
}

function pick(cell) {
  justPicked = true;
  choose({ position: cell.id.slice(-2), direction: cell.dataset.way ?? direction.value });
}

function turn() {
  choose({ direction: direction.value === "H" ? "V" : "H" });
  showPlace();
  announce(byId("turn").innerText);
}

onMoves(({ move, refused }) => {
  if (refused && move.action !== "remove" && move.position === position.value && !word.value) {
    word.value = move.word; // Back to be mended, and selected so that a new word replaces it.
    if (document.activeElement === word) word.select();
  }
  if (move?.action === "remove" && document.activeElement === document.body) {
    byId("words-heading").focus({ preventScroll: true }); // The button has gone with its word.
  }
  const askedAt = byId("asked-at").value;
  if (!askedAt || pending.some(({ asked_at }) => asked_at === askedAt)) question.close();
  else if (!question.open) question.showModal();
  fitBoard(grid);
  choose(cellAt(position.value) ? {} : { position: "Aa" });
});

const isChosen = (cell) => cell === cellAt(position.value);

navigateGrid(grid, { " ": turn, Enter: () => word.focus() });

// Not on focus: a click has to tell a cell that was already chosen from a new one.
grid.addEventListener("keydown", (event) => {
  if (grid.contains(document.activeElement) && !isChosen(document.activeElement)) pick(document.activeElement);
  if (typesLetter(event)) word.focus();
});

on("click", '[role="gridcell"]', (cell) => {
  if (isChosen(cell) && justPicked) turn();
  else pick(cell);
  if (entry.dataset.action === "add") word.focus({ preventScroll: true });
});
on("click", "#turn", turn);
on("click", "[data-fill]", ({ dataset }) => {
  choose({ word: dataset.fill });
  byId("put").focus();
});

on("submit", "#options [hx-post]", () => byId("options").close());
on("submit", "[data-busy]", ({ dataset }) => say(dataset.busy));
on("submit", "#entry", () => {
  justPicked = false;
  say("");
  choose({ word: "" });
});

place.addEventListener("focus", () => place.select());
place.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !place.validity.valid) return;
  event.preventDefault();
  word.select();
  word.focus();
});
place.addEventListener("input", () => {
  const [, row, column, way = direction.value] = place.value.toUpperCase().match(/^\s*(\w)(\w)\s*([HV])?\s*$/) ?? [];
  const cell = cellAt(row + column?.toLowerCase());
  place.setCustomValidity(cell ? "" : entry.dataset.badPlace);
  if (cell) choose({ position: cell.id.slice(-2), direction: way });
  cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
});

word.addEventListener("input", () => choose());
byId("suggester").addEventListener("htmx:afterRequest", paint);
