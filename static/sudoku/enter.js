// Makes the boxes for typing a puzzle one tab stop, which moves on after each digit.

import { all, byId } from "../js/dom.js";
import { navigateGrid } from "../js/grid.js";

const entry = byId("entry");
const boxes = all("#entry input");

const step = (box, by) => boxes[boxes.indexOf(box) + by]?.focus();

navigateGrid(entry, { Enter: null, " ": null, ArrowLeft: (box) => step(box, -1), ArrowRight: (box) => step(box, 1) });
entry.addEventListener("focusin", ({ target }) => target.select());

// A click on the box that has the focus drops its selection, and a full box takes no digit.
entry.addEventListener("beforeinput", ({ target, data }) => data && target.select());

entry.addEventListener("input", ({ target, data }) => {
  target.value = target.value.replace(/[^1-9]/, "");
  if (/^[0-9. ]$/.test(data)) step(target, 1);
});

entry.addEventListener("keydown", (event) => {
  if (event.key !== "Backspace" || event.target.value) return;
  event.preventDefault();
  step(event.target, -1);
});
