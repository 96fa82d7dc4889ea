// The tiles on the page, and the lit path across them.

export const tray = document.getElementById("tray");
export const size = Number(tray.dataset.size);
export const tiles = () => [...tray.querySelectorAll(".tile")];
export const faces = () => tiles().map((tile) => tile.textContent.toLowerCase());

export function light(path) {
  tiles().forEach((tile, cell) => {
    const step = path.indexOf(cell) + 1;
    tile.classList.toggle("lit", step > 0);
    if (step) tile.dataset.step = step;
    else delete tile.dataset.step;
    if (tile.dataset.tile) tile.setAttribute("aria-selected", step > 0);
  });
  const centres = path.map((cell) => `${(cell % size) + 0.5},${Math.floor(cell / size) + 0.5}`);
  tray.querySelector("svg").setAttribute("viewBox", `0 0 ${size} ${size}`);
  tray.querySelector("polyline").setAttribute("points", centres.join(" "));
}
