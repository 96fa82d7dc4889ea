// Makes a board one tab stop, with arrow keys, Home and End inside it. Enter and Space click a cell.
// The server gives one cell tabindex="0" and the others "-1".

const KEYS = {
  ArrowUp: step(-1, 0),
  ArrowDown: step(1, 0),
  ArrowLeft: step(0, -1),
  ArrowRight: step(0, 1),
  Home: step(0, -Infinity),
  End: step(0, Infinity),
  Enter: (cell) => cell.click(),
  " ": (cell) => cell.click(),
};

export function makeTabStop(grid, cell) {
  for (const other of grid.querySelectorAll('[tabindex="0"]')) other.tabIndex = -1;
  cell.tabIndex = 0;
}

/** `keys` gives any key another meaning, or with null leaves it to the page. */
export function navigateGrid(grid, keys = {}) {
  grid.addEventListener("focusin", ({ target }) => makeTabStop(grid, target));
  grid.addEventListener("keydown", (event) => {
    const act = { ...KEYS, ...keys }[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act(event.target, grid);
  });
}

/** A grid that has no elements for its rows gives their length in data-size. */
function step(down, across) {
  return (cell, grid) => {
    const cells = [...grid.querySelectorAll("[tabindex]")];
    const columns = Number(grid.dataset.size ?? cell.parentNode.querySelectorAll("[tabindex]").length);
    const row = Math.floor(cells.indexOf(cell) / columns) + down;
    const column = Math.max(0, Math.min((cells.indexOf(cell) % columns) + across, columns - 1));
    cells[row * columns + column]?.focus();
  };
}
