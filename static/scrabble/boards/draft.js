// The board in the editor: finding its cells, and painting what the server has not yet seen.

const MARKS = ["aria-selected", "data-ahead", "data-typed", "data-clash", "data-leaving"];

export const grid = document.getElementById("draft");
export const cellAt = (position) => document.getElementById(`at-${position}`);

/** The cells from a place to the edge of the board. */
function cellsFrom({ position, direction }) {
  const line = direction === "H" ? `[id^="at-${position[0]}"]` : `[id$="${position[1]}"]`;
  return [...grid.querySelectorAll(line)].filter(({ id }) => id >= `at-${position}`);
}

function paintWord({ word, ...place }) {
  const cells = cellsFrom(place);
  const letters = word.replaceAll("ß", "ẞ").toUpperCase().match(/\p{L}/gu) ?? [];
  cells.slice(0, letters.length).forEach((cell, index) => {
    const differs = cell.textContent && cell.textContent !== letters[index];
    const isCut = index === cells.length - 1 && letters.length > cells.length;
    cell.dataset.typed = letters[index];
    cell.toggleAttribute("data-clash", Boolean(differs || isCut));
  });
}

function paintLeaving({ word, ...place }) {
  for (const cell of cellsFrom(place).slice(0, word.length)) cell.dataset.leaving = "";
}

/** `typed` is the entry form's values, and `lifted` the word that is being moved, if one is. */
export function paint(typed, lifted, pending) {
  for (const cell of grid.querySelectorAll(MARKS.map((mark) => `[${mark}]`).join())) {
    for (const mark of MARKS) cell.removeAttribute(mark);
  }
  for (const move of pending.filter(({ word }) => word)) (move.action === "remove" ? paintLeaving : paintWord)(move);
  if (lifted) paintLeaving(lifted);
  for (const cell of cellsFrom(typed)) cell.dataset.ahead = "";
  paintWord(typed);

  grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  Object.assign(cellAt(typed.position), { tabIndex: 0 }).setAttribute("aria-selected", "true");
}
