// The word game's page: draws the moves that the server has yet to answer.

import { byId, on } from "../js/dom.js";
import { say } from "../js/messages.js";
import { onMoves, pending, poll } from "../js/moves.js";
import { choose, input } from "./entry.js";

const KEYBOARD_PX = 120;

const [game, found] = ["game", "found"].map(byId);

onMoves(() => {
  for (const chip of found.querySelectorAll(".pending")) chip.remove();
  for (const { word } of pending.filter((move) => move.word)) {
    found.prepend(Object.assign(document.createElement("li"), { className: "chip pending", textContent: word }));
  }
  // A device whose clock jumps ahead sees zero early, until the server puts it right.
  if (!game.querySelector("#clock[data-urgent]")) setTimeUp(false);
});

function setTimeUp(isUp) {
  if (input.readOnly === isUp) return;
  input.readOnly = game.toggleAttribute("data-time-up", isUp);
  say(isUp ? game.dataset.timeUpText : "");
  if (isUp) htmx.trigger(document.body, "time-up");
}

// An empty box, or one after zero, makes no move. A word must not wait under the last one's verdict.
input.form.addEventListener("htmx:confirm", (event) => {
  if (input.readOnly || !input.value.trim()) event.preventDefault();
  else say("");
});
// htmx has read the word by the time that this hears of it.
game.addEventListener("submit", ({ target, submitter }) => {
  if (target === input.form || submitter?.value === "reroll") choose([]);
});

on("zero", "#clock", () => {
  setTimeUp(true);
  poll();
});

// An on-screen keyboard covers the page without resizing it, so fit the board in what is left.
visualViewport.addEventListener("resize", () => {
  const height = visualViewport.height * visualViewport.scale;
  const covered = document.activeElement === input && height < innerHeight - KEYBOARD_PX;
  document.body.classList.toggle("keyboard-up", covered);
  game.style.setProperty("--window", covered ? `${height}px` : "");
  if (covered) scrollTo(0, 0);
});
