// Turns clicks and keys into moves.

import { runClock } from "../js/clock.js";
import { navigateGrid } from "../js/grid.js";
import { announce, say } from "../js/messages.js";
import { connect } from "../js/moves.js";
import { sound } from "../js/sound.js";
import { isLocked, predict } from "./board.js";
import { cells, draw } from "./draw.js";
import { meaning } from "./keys.js";

const LAST_STAGE = 3;

const find = (selector) => document.querySelector(selector);
const page = find("#sudoku");

let game = predict(find("#state").textContent, []);
const view = { selected: Math.max(0, game.digits.indexOf(0)), held: null, noting: false, stage: game.lesson ? 1 : 0 };
const moves = connect(redraw);

function redraw(pending = moves.pending, answered = undefined) {
  const focused = document.activeElement;
  game = predict(find("#state").textContent, pending);
  const explained = answered?.move.action === "explain" && !answered.refused;
  if (explained) view.stage = 1;
  if (!game.lesson) view.stage = 0;
  if (!game.options.number_first) view.held = null;
  draw(game, view);
  for (const button of page.querySelectorAll("[data-action]")) {
    button.classList.toggle("waiting", pending.some(({ action }) => action === button.dataset.action));
  }
  if (explained) {
    find("[data-next-stage]")?.focus();
    readLesson();
  } else if (focused === document.body || (page.contains(focused) && !canKeepFocus(focused))) {
    focusBoard();
  }
}

const canKeepFocus = (element) =>
  !element.disabled && element.offsetParent && getComputedStyle(element).visibility === "visible";

function focusBoard() {
  (game.paused ? find('[data-action="resume"]') : cells[view.selected]).focus({ preventScroll: true });
}

function send(action, values = {}) {
  say("");
  moves.send({ action, ...values });
}

function write(digit, shifted = false) {
  if (game.paused) return;
  send(digit && view.noting !== shifted ? "note" : "digit", { cell: view.selected, digit });
  sound("tap");
  if (document.activeElement !== cells[view.selected]) announce(cells[view.selected].getAttribute("aria-label"));
}

function pressKey(digit) {
  if (!game.options.number_first) return write(digit);
  view.held = digit === view.held ? null : digit;
  redraw();
}

/** Write the held number in a cell, or rub it out if it is there. A fixed cell lends its number. */
function tap(cell) {
  view.selected = cell;
  if (view.held === null) return;
  if (!isLocked(game, cell)) return write(game.digits[cell] === view.held ? 0 : view.held);
  view.held = game.digits[cell];
  redraw();
}

function toggleNotes() {
  view.noting = !view.noting;
  announce(find("#notes").dataset[view.noting ? "on" : "off"]);
  redraw();
}

/** Undo or redo, and go to the cell that it changes. */
function retrace(action, history) {
  const edit = history.at(-1);
  if (!edit || game.paused) return;
  if (edit.length === 1 || edit[0][1] !== game.digits[edit[0][0]]) select(edit[0][0]);
  send(action);
}

function select(cell) {
  view.selected = cell;
  if (cells.includes(document.activeElement)) cells[cell].focus();
}

function readLesson() {
  announce(find(`#lesson p[data-stage="${view.stage}"]`)?.textContent ?? "");
}

function nextStage() {
  view.stage = (view.stage + 1) % (LAST_STAGE + 1);
  if (view.stage === 0) return send("follow");
  redraw();
  readLesson();
}

const COMMANDS = {
  notes: toggleNotes,
  undo: () => retrace("undo", game.undos),
  redo: () => retrace("redo", game.redos),
  pause: () => send(game.paused ? "resume" : "pause"),
  // A second click must not cost a second wrong submission.
  submit: () => moves.pending.some(({ action }) => action === "submit") || send("submit"),
};

const run = (command) => (COMMANDS[command] ?? (() => send(command)))();

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { action, digit, confirm: question } = button.dataset;
  if (question && !confirm(question)) return;
  if (action) run(action);
  else if (digit) pressKey(Number(digit));
  else if (button.id === "notes") toggleNotes();
  else if ("nextStage" in button.dataset) nextStage();
  else if ("closeLesson" in button.dataset) {
    view.stage = 0;
    redraw();
  }
});

find("#board").addEventListener("click", ({ target }) => {
  const cell = target.closest("[data-cell]");
  if (cell) tap(Number(cell.dataset.cell));
});

// A click on the pad or a tool leaves the keyboard on the board.
page.addEventListener("mousedown", (event) => {
  if (event.target.closest("[data-digit], [data-action], #notes")) event.preventDefault();
});

find("#more").addEventListener("change", ({ target }) => {
  if (target.dataset.option) send("option", { name: target.dataset.option, on: Number(target.checked) });
});

find("main").addEventListener("keydown", (event) => {
  if (event.target.closest("dialog")) return;
  const { digit, shifted, command } = meaning(event);
  if (digit !== undefined) write(digit, shifted);
  else if (command) run(command);
  else if (event.key.startsWith("Arrow") && !event.defaultPrevented) focusBoard();
  else return;
  event.preventDefault();
});

navigateGrid(find("#board"), {
  onFocus(cell) {
    view.selected = Number(cell.dataset.cell);
    draw(game, view);
  },
  onActivate: (_cell, { key }) => (key === " " ? toggleNotes() : tap(view.selected)),
});

runClock(() => say(page.dataset.idleText));
