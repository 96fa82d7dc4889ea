// The word in the entry form, and its preview on the board with the moves that are on their way.

import { all, byId } from "../../js/dom.js";
import { makeTabStop } from "../../js/grid.js";
import { pending } from "../../js/moves.js";

const MARKS = ["aria-selected", "data-ahead", "data-typed", "data-clash", "data-leaving"];

export const [grid, entry] = ["draft", "entry"].map(byId);
export const cellAt = (position) => byId(`at-${position}`);

/** The cells from a place to the edge of the board. */
function cellsFrom({ position, direction }) {
  const line = direction === "H" ? `[id^="at-${position[0]}"]` : `[id$="${position[1]}"]`;
  return all(`#draft ${line}`).filter(({ id }) => id >= `at-${position}`);
}

/** `clashes` are the server's, each a position and the letter that can't go there. */
function paintWord({ word, ...place }, clashes = "") {
  const letters = word.replaceAll("ß", "ẞ").toUpperCase().match(/\p{L}/gu) ?? [];
  cellsFrom(place).slice(0, letters.length).forEach((cell, index) => {
    cell.dataset.typed = letters[index];
    cell.toggleAttribute("data-clash", clashes.includes(cell.id.slice(-2) + letters[index]));
  });
}

export function paintLeaving({ word, ...place }) {
  for (const cell of cellsFrom(place).slice(0, word.length)) cell.dataset.leaving = "";
}

export function paint() {
  const typed = Object.fromEntries(new FormData(entry));
  for (const mark of MARKS) for (const cell of all(`#draft [${mark}]`)) cell.removeAttribute(mark);
  for (const move of pending.filter(({ word }) => word)) (move.action === "remove" ? paintLeaving : paintWord)(move);
  for (const cell of cellsFrom(typed)) cell.dataset.ahead = "";
  paintWord(typed, byId("suggestions").dataset.clashes);
  makeTabStop(grid, cellAt(typed.position));
  cellAt(typed.position).setAttribute("aria-selected", "true");
  htmx.trigger(entry, "painted");
}
