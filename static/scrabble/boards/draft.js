// The board in the editor: finding its cells, and painting what the server has not yet seen.

const LABELS = "abcdefghijklmnopqrst";
const MARKS = ["aria-selected", "data-ahead", "data-typed", "data-clash", "data-leaving"];

export const grid = document.getElementById("draft");
export const cellAt = (position) => document.getElementById(`at-${position}`);
export const positionOf = (cell) => cell.id.slice(-2);

/** Reads "Ck H", "ckv" or "ck". Gives null unless the cell is on the board. */
export function parsePlace(text, usualDirection) {
  const [, row, column, direction] = text.match(/^\s*([a-t])([a-t])\s*([hv])?\s*$/i) ?? [];
  const position = row && row.toUpperCase() + column.toLowerCase();
  return cellAt(position) && { position, direction: direction?.toUpperCase() ?? usualDirection };
}

/** The cells from a place to the edge of the board. */
function cellsFrom({ position, direction }) {
  const [row, column] = position.toLowerCase();
  const labels = [...LABELS.slice(LABELS.indexOf(direction === "H" ? column : row))];
  return labels
    .map((label) => cellAt(direction === "H" ? position[0] + label : label.toUpperCase() + column))
    .filter(Boolean);
}

/** The way that a new word would most likely go from a cell: across the word that is there. */
export function likelyDirection(position, usualDirection) {
  const cell = cellAt(position);
  const taken = [...document.querySelectorAll("[data-word]")]
    .map(({ dataset }) => dataset)
    .filter((placed) => cellsFrom(placed).slice(0, placed.word.length).includes(cell));
  if (taken.length !== 1) return usualDirection;
  return taken[0].direction === "H" ? "V" : "H";
}

function paintWord(place, word) {
  const cells = cellsFrom(place);
  const letters = [...word.trim().toUpperCase()];
  cells.slice(0, letters.length).forEach((cell, index) => {
    const clashes = cell.textContent && cell.textContent !== letters[index];
    const runsOff = index === cells.length - 1 && letters.length > cells.length;
    cell.dataset.typed = letters[index];
    cell.toggleAttribute("data-clash", Boolean(clashes || runsOff));
  });
}

export function paint(place, typed, pending) {
  for (const cell of grid.querySelectorAll(MARKS.map((mark) => `[${mark}]`).join())) {
    for (const mark of MARKS) cell.removeAttribute(mark);
  }
  for (const move of pending) {
    if (move.action === "add") paintWord(move, move.word);
    if (move.action !== "remove") continue;
    for (const cell of cellsFrom(move).slice(0, move.word.length)) cell.dataset.leaving = "";
  }
  for (const cell of cellsFrom(place)) cell.dataset.ahead = "";
  paintWord(place, typed);

  grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  Object.assign(cellAt(place.position), { tabIndex: 0 }).setAttribute("aria-selected", "true");
}
