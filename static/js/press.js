// Follows a mouse, a finger or a pen from its press until it lifts or the browser cancels it.

import { on } from "./dom.js";

let held; // The last event of the pointer that is down, and what to do as it goes on.

/** `begin(element, press)` runs on a press on what matches. To follow it, return `{ move, up, cancel }`. */
export function onPress(selector, begin) {
  on("pointerdown", selector, (element, press) => {
    if ((press.isPrimary || !held) && !press.button) held = { last: press, ...begin(element, press) };
  });
}

for (const step of ["move", "up", "cancel"]) {
  document.addEventListener(`pointer${step}`, (event) => {
    if (event.pointerId !== held?.last.pointerId) return;
    held[step]?.(event, held.last);
    held = step === "move" ? { ...held, last: event } : undefined;
  });
}
