// The tiles on the page, and the lit path across them. It only lights them: the server judges words.

const MAX_STEPS = 5000;

export const tray = document.getElementById("tray");
export const size = Number(tray.dataset.size);
export const tiles = () => [...tray.querySelectorAll(".tile")];

const place = (cell) => [cell % size, Math.floor(cell / size)];
const respelled = { "ς": "σ", ...JSON.parse(tray.dataset.respelled) };
const letters = (text) =>
  text.normalize().toLowerCase().replace(/\P{L}/gu, "").replace(/./gu, (letter) => respelled[letter] ?? letter);

export const faces = () => tiles().map((tile) => letters(tile.textContent));
export const touches = (a, b) => place(a).every((at, axis) => Math.abs(at - place(b)[axis]) <= 1);

/** Light as much of `text` as the board spells, keeping to the `earlier` path where it can. */
export function trace(text, earlier = []) {
  const all = faces();
  let [best, steps] = [[], 0];

  function extend(path, rest) {
    if (!rest || path.length > best.length) best = path;
    if (!rest || ++steps > MAX_STEPS) return !rest;
    // A "q" at the very end is a Qu tile half typed.
    const fits = (cell) =>
      (rest.startsWith(all[cell]) || all[cell]?.startsWith(rest)) &&
      !path.includes(cell) &&
      touches(path.at(-1) ?? cell, cell);
    const cells = new Set([...earlier.slice(path.length, path.length + 1), ...all.keys()]);
    return [...cells].some((cell) => fits(cell) && extend([...path, cell], rest.slice(all[cell].length)));
  }

  const whole = extend([], letters(text));
  tiles().forEach((tile, cell) => {
    tile.dataset.step = best.indexOf(cell) + 1 || "";
    const isLit = tile.classList.toggle("lit", best.includes(cell));
    if (tile.dataset.tile) tile.setAttribute("aria-selected", isLit);
  });
  tray.querySelector("polyline").setAttribute("points", best.map(place).join(" "));
  return { path: best, whole };
}
