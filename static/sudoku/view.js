// What only this page knows: the selection, the mode of the pad, and how far an explanation has got.

import { all, byId } from "../js/dom.js";

export const page = byId("sudoku");
export const cells = all("[data-cell]");

/** `others` are selected too, `mode` is the action that a key takes, and `held` is a digit or null. */
export const view = {
  selected: Math.max(0, cells.findIndex((cell) => !cell.dataset.value)),
  others: [],
  mode: "digit",
  held: null,
  stage: 1,
};
