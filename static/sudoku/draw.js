// Paints a game on the page. Painting the same game twice changes nothing.

import { bit, CELLS, DIGITS, PEERS } from "./board.js";

const board = document.getElementById("board");
const words = board.dataset;
const find = (selector) => document.querySelector(selector);
const shown = new Map();

export const cells = [...board.querySelectorAll("[data-cell]")];

/** `view` is the page's own state: `selected`, the `held` key or null, `noting`, and the lesson's `stage` or 0. */
export function draw(game, view) {
  for (const cell of CELLS) {
    drawCell(game, cell, view.held || game.digits[view.selected]);
    const element = cells[cell];
    element.setAttribute("aria-selected", cell === view.selected);
    element.classList.toggle("peer", PEERS[view.selected].includes(cell));
  }
  drawControls(game, view);
}

function drawCell(game, cell, selectedDigit) {
  const element = cells[cell];
  const digit = game.digits[cell];
  const notes = DIGITS.filter((note) => game.notes[cell] & bit(note));
  const states = {
    given: game.givens.includes(cell),
    hinted: game.hinted.includes(cell),
    marked: game.marked.includes(cell),
    clash: game.options.mark_clashes && digit > 0 && PEERS[cell].some((peer) => game.digits[peer] === digit),
  };
  const label = describe(cell, digit, notes, states);
  element.classList.toggle("same", digit > 0 && digit === selectedDigit);
  if (shown.get(cell) !== label) {
    shown.set(cell, label);
    element.dataset.value = digit || "";
    element.setAttribute("aria-label", label);
    element.setAttribute("aria-readonly", states.given || states.hinted);
    element.setAttribute("aria-invalid", states.marked || states.clash);
    for (const [state, on] of Object.entries(states)) element.classList.toggle(state, on);
    element.replaceChildren(...(digit ? [numeral("b", digit)] : notes.map((note) => numeral("i", note))));
  }
  for (const note of element.querySelectorAll("i")) {
    note.classList.toggle("same", note.textContent === String(selectedDigit));
  }
}

function numeral(tag, digit) {
  const element = document.createElement(tag);
  element.textContent = digit;
  if (tag === "i") element.style.gridArea = `${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}`;
  return element;
}

function describe(cell, digit, notes, states) {
  const position = words.position.replace("{row}", Math.floor(cell / 9) + 1).replace("{column}", (cell % 9) + 1);
  const content = digit || (notes.length ? `${words.notes} ${notes.join(" ")}` : words.empty);
  const remarks = Object.keys(states).filter((state) => states[state]);
  return [position, content, ...remarks.map((state) => words[state])].join(", ");
}

function drawControls(game, view) {
  const page = find("#sudoku");
  page.dataset.showing = game.paused ? 0 : view.stage;
  page.classList.toggle("noting", view.noting);
  page.classList.toggle("no-clock", game.options.hide_clock);
  page.classList.toggle("is-paused", game.paused);
  find("#paused").hidden = !game.paused;
  find("#clock").dataset.stopsAt = game.clock_stops_at;
  find("#notes").setAttribute("aria-pressed", view.noting);
  find("#submit").disabled = game.paused || game.digits.includes(0);
  find('[data-action="undo"]').setAttribute("aria-disabled", game.undos.length === 0);
  find('[data-action="redo"]').setAttribute("aria-disabled", game.redos.length === 0);
  for (const [name, on] of Object.entries(game.options)) find(`[data-option="${name}"]`).checked = on;
  for (const key of page.querySelectorAll("[data-digit]")) {
    if (game.options.number_first) key.setAttribute("aria-pressed", key.dataset.digit === String(view.held));
    else key.removeAttribute("aria-pressed");
  }
  for (const digit of DIGITS) {
    const left = Math.max(0, 9 - game.digits.filter((written) => written === digit).length);
    find(`#left-${digit} span`).textContent = left;
    find(`[data-digit="${digit}"]`).classList.toggle("used-up", left === 0);
  }
}
