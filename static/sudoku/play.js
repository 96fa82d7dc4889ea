// Turns clicks and keys into the moves that the page declares.

import { all, find, on } from "../js/dom.js";
import { navigateGrid } from "../js/grid.js";
import { announce, say } from "../js/messages.js";
import { onMoves, pending, play } from "../js/moves.js";
import { meaning } from "./keys.js";
import { facts, isFixed, isPaused, paint } from "./paint.js";
import { cells, page, view } from "./view.js";

const isShown = (it) => !it.disabled && it.offsetParent && getComputedStyle(it).visibility === "visible";
const focusBoard = () => (isPaused() ? find("#resume") : cells[view.selected]).focus({ preventScroll: true });

onMoves(({ move, refused }) => {
  const [focused, square] = [document.activeElement, cells[view.selected]];
  const isExplained = move?.action === "explain" && !refused;
  if (isExplained) setStage(1);
  paint();
  if (isExplained && view.stage) readStage();
  else if (focused === document.body || (page.contains(focused) && !isShown(focused))) focusBoard();
  else if (move?.cell && focused !== square) announce(square.getAttribute("aria-label"));
});

function write(digit, shifted = false) {
  if (isPaused() || (digit && !find(`#key${digit}`))) return;
  let action = view.mode;
  if (shifted) action = action === "digit" ? "note" : "digit";
  if (!digit && action !== "colour") action = "digit";
  else if (action === "digit" && view.others.length) action = "note";
  say("");
  play(find("#pad"), { action, cell: [view.selected, ...view.others].join(" "), digit });
  htmx.trigger(page, "sound:tap");
}

function pressKey(digit) {
  if (!find("#number_first").checked) return write(digit);
  view.held = digit === view.held ? null : digit;
  paint();
}

/** Write the held number in a square, or rub it out if it is there. A fixed square lends its number. */
function tap(cell) {
  const digit = Number(cell.dataset.value);
  view.selected = cells.indexOf(cell);
  if (view.held !== null && isFixed(cell) && view.mode !== "colour") view.held = digit;
  else if (view.held !== null) write(digit === view.held && view.mode === "digit" ? 0 : view.held);
  paint();
}

function toggleMode({ dataset }) {
  view.mode = view.mode === dataset.mode ? "digit" : dataset.mode;
  announce(view.mode === "digit" ? dataset.off : dataset.on);
  paint();
}

function setStage(stage) {
  view.stage = stage;
  // Where a stage is about one square, the next key pressed is meant for it.
  const square = find(`#lesson [data-stage="${stage}"]`)?.dataset.square;
  if (square && !pending.some(({ cell }) => cell)) [view.selected, view.others] = [Number(square), []];
}

function showStage(stage) {
  setStage(stage);
  paint();
  if (stage) readStage();
  else focusBoard();
}

function readStage() {
  find("#lesson .primary:not([hidden])").focus();
  announce(find("#lesson p:not([hidden])").textContent);
}

// Ahead of htmx, which then makes the button's move.
page.addEventListener("click", ({ target }) => {
  const { id, name, dataset } = target.closest("button, [data-cell]") ?? { dataset: {} };
  if (dataset.cell) tap(cells[dataset.cell]);
  else if (dataset.digit) pressKey(Number(dataset.digit));
  else if (dataset.mode) toggleMode({ dataset });
  else if (dataset.toStage) showStage(Number(dataset.toStage));
  else if (name === "action") say("");
  // Go to the square that Undo or Redo will change. With moves pending, it isn't known yet.
  if (["undo", "redo"].includes(id) && facts[id] && !pending.length) {
    view.selected = Number(facts[id]);
    if (cells.includes(document.activeElement)) focusBoard();
  }
}, true);

// A click on the pad or a tool leaves the keyboard on the board.
on("mousedown", ".pad, .tools, .helpers", (_part, event) => event.preventDefault());

document.addEventListener("keydown", (event) => {
  if (find("dialog[open]") || event.defaultPrevented) return;
  const { digit, shifted, shortcut } = meaning(event);
  const buttons = all("[data-keys]").filter(({ dataset }) => dataset.keys.split(" ").includes(shortcut));
  if (digit !== undefined) write(digit, shifted);
  else if (buttons.length > 0) buttons.find(({ id }) => (id === "resume") === isPaused())?.click();
  else if (event.key.startsWith("Arrow")) focusBoard();
  else return;
  event.preventDefault();
});

navigateGrid(find("#board"), { " ": null });
on("focusin", "[data-cell]", (cell) => {
  view.selected = cells.indexOf(cell);
  paint();
});
on("stopped", "#clock", () => find("#hide_clock").checked || say(page.dataset.idleText));
