// Paints the view, and input that the server has not answered yet, over the squares that it sent.

import { all, find } from "../js/dom.js";
import { pending } from "../js/moves.js";
import { cells, page, view } from "./view.js";

export const facts = find("#facts").dataset;

export const isPending = (...actions) => pending.some(({ action }) => actions.includes(action));
export const isPaused = () => "paused" in facts || isPending("pause");
export const isFixed = (cell) => cell.getAttribute("aria-readonly") === "true";
const written = (cell) => cell.firstChild.dataset.written;

export function paint() {
  for (const face of all("[data-cell] > .pending")) face.remove();
  for (const cell of cells) cell.dataset.value = written(cell);
  pending.forEach(paintInput);
  const replaced = cells.filter((cell) => cell.dataset.value !== written(cell)).map(written);
  for (const cell of cells) cell.classList.toggle("unjudged", replaced.includes(written(cell)));
  if (!find("#number_first").checked) view.held = null;
  if (!find(`button[data-mode="${view.mode}"]`)) view.mode = "digit";
  view.others = find("#keen").hidden ? [] : view.others.filter((other) => other !== view.selected);
  // An explanation is about the board as it was, so any other move puts it away.
  if (!("lesson" in facts) || pending.some(({ action }) => !["away", "back"].includes(action))) view.stage = 0;
  paintSelection();
  paintControls();
  page.dispatchEvent(new Event("painted"));
}

/** A square's input goes on a copy of its face, which the server's answer replaces. */
function paintInput({ action, cell: numbers, digit, name, on }) {
  if (action === "option") find(`#${name}`).checked = Boolean(on);
  const chosen = numbers?.split(" ").map((number) => cells[number]) ?? [];
  const changed = chosen.filter((each) => action === "colour" || !isFixed(each));
  const mark = action === "colour" ? `[data-tint="${digit}"]` : `${action === "centre" ? "> u" : ""} > [data-note="${digit}"]`;
  const markIn = (cell) => cell.querySelector(`:scope > :last-child${mark}`);
  const isInAll = changed.every((cell) => markIn(cell) || (action !== "colour" && cell.dataset.value));
  for (const cell of changed) {
    if (!cell.querySelector(".pending")) cell.appendChild(cell.firstChild.cloneNode(true)).className = "pending";
    const face = cell.lastChild;
    const symbol = find(`#key${digit}`)?.getAttribute("aria-label") ?? "";
    if (action === "colour") face.dataset.tint = isInAll ? 0 : digit;
    else if (action === "digit") {
      cell.dataset.value = symbol && digit;
      face.innerHTML = `<b>${symbol}</b><u></u>`;
    } else if (chosen.length === 1 || !cell.dataset.value) {
      const holder = action === "centre" ? face.querySelector("u") : face;
      cell.dataset.value = face.querySelector("b").textContent = "";
      if (!markIn(cell)) holder.insertAdjacentHTML("beforeend", `<i data-note="${digit}">${symbol}</i>`);
      else if (isInAll) markIn(cell).remove();
    }
  }
}

function paintSelection() {
  const selected = cells[view.selected];
  const digit = String(view.held || selected.dataset.value);
  const peers = selected.dataset.units.split(" ").map((unit) => `[data-units~="${unit}"]`).join();
  cells.forEach((cell, number) => {
    cell.setAttribute("aria-selected", cell === selected || view.others.includes(number));
    cell.classList.toggle("peer", cell !== selected && !view.others.length && cell.matches(peers));
    cell.classList.toggle("same", digit !== "" && cell.dataset.value === digit);
  });
  for (const note of all("[data-note]")) note.classList.toggle("same", note.dataset.note === digit);
}

function paintControls() {
  for (const part of all("[data-stage]")) part.hidden = Number(part.dataset.stage) !== view.stage;
  for (const link of all("[data-link]")) link.classList.toggle("latest", Number(link.dataset.link) === view.stage - 2);
  page.dataset.showing = find("#lesson p:not([hidden])")?.dataset.drawn ?? "";
  const withNotes = find("#drawing").dataset.notesShown.split(" ");
  for (const cell of cells) cell.classList.toggle("hushed", !withNotes.includes(cell.dataset.cell));
  page.dataset.mode = view.mode;
  page.classList.toggle("no-clock", find("#hide_clock")?.checked ?? true);
  page.classList.toggle("is-paused", isPaused());
  if (find("#clock")) find("#clock").dataset.stopsAt = facts.stopsAt;
  if (find("#submit")) find("#submit").disabled = isPaused() || cells.some((cell) => !cell.dataset.value);
  for (const button of all("button[data-mode]")) button.setAttribute("aria-pressed", button.dataset.mode === view.mode);
  for (const name of ["undo", "redo"]) find(`#${name}`).setAttribute("aria-disabled", !facts[name] && !pending.length);
  for (const key of all("[data-digit]")) {
    if (find("#number_first").checked) key.setAttribute("aria-pressed", key.dataset.digit === String(view.held));
    else key.removeAttribute("aria-pressed");
  }
}
