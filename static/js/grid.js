// Makes a role="grid" board one tab stop, with arrow keys, Home and End inside it.
// The server gives one cell tabindex="0" and the others "-1".

const CELL = '[role="gridcell"]';

const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const clamp = (index, list) => list[Math.max(0, Math.min(index, list.length - 1))];

/** `onFocus(cell)` runs when a cell gets focus, and `onActivate(cell)` on Enter or Space. */
export function navigateGrid(grid, { onFocus = () => {}, onActivate = () => {} } = {}) {
  grid.addEventListener("focusin", ({ target }) => {
    if (!target.matches(CELL)) return;
    for (const cell of grid.querySelectorAll(`${CELL}[tabindex="0"]`)) cell.tabIndex = -1;
    target.tabIndex = 0;
    onFocus(target);
  });

  grid.addEventListener("keydown", (event) => {
    const cell = event.target.closest(CELL);
    if (!cell || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in STEPS) neighbour(grid, cell, STEPS[event.key]).focus();
    else if (event.key === "Enter" || event.key === " ") onActivate(cell, event);
    else return;
    event.preventDefault();
  });
}

function neighbour(grid, cell, [down, across]) {
  const rows = [...grid.querySelectorAll('[role="row"]')]
    .map((row) => [...row.querySelectorAll(CELL)])
    .filter((cells) => cells.length > 0);
  const row = rows.findIndex((cells) => cells.includes(cell));
  return clamp(rows[row].indexOf(cell) + across, clamp(row + down, rows));
}
