// The word game's page: sends the moves, and draws those that the server has yet to answer.

import { runClock } from "../js/clock.js";
import { say } from "../js/messages.js";
import { connect } from "../js/moves.js";
import { clear, listenForWords, retrace } from "./entry.js";
import { tiles, tray } from "./tray.js";

const KEYBOARD_PX = 120;

const game = document.getElementById("game");
const input = document.getElementById("word");
let timeIsUp = false;

function redraw(pending) {
  const waitingFor = (action) => pending.filter((move) => move.action === action);

  const found = document.getElementById("found");
  for (const chip of found.querySelectorAll(".pending")) chip.remove();
  for (const { word } of waitingFor("word")) {
    found.prepend(Object.assign(document.createElement("li"), { className: "chip pending", textContent: word }));
  }

  for (const button of document.querySelectorAll("#actions button")) {
    button.classList.toggle("accent", waitingFor(button.value).length > 0);
  }
  tray.classList.toggle("rolling", waitingFor("reroll").length > 0);
  tray.classList.toggle("closed", timeIsUp || waitingFor("end").length > 0);

  const starts = [...document.querySelectorAll("[data-start]")].map((clue) => Number(clue.dataset.start));
  tiles().forEach((tile, cell) => tile.classList.toggle("nudged", starts.includes(cell)));
  retrace();
}

const moves = connect(redraw);

listenForWords((word) => timeIsUp || moves.send({ action: "word", word }));

document.getElementById("actions").addEventListener("submit", (event) => {
  event.preventDefault();
  const action = event.submitter.value;
  if (timeIsUp) return;
  if (action === "reroll") clear();
  moves.send({ action });
});

runClock(() => {
  if (!timeIsUp) {
    timeIsUp = input.readOnly = true;
    say(game.dataset.timeUpText);
    redraw(moves.pending);
  }
  moves.poll();
});

// An on-screen keyboard covers the page without resizing it, so fit the board in what is left.
visualViewport.addEventListener("resize", () => {
  const height = visualViewport.height * visualViewport.scale;
  const covered = document.activeElement === input && height < innerHeight - KEYBOARD_PX;
  document.body.classList.toggle("keyboard-up", covered);
  game.style.setProperty("--window", covered ? `${height}px` : "");
  if (covered) scrollTo(0, 0);
});
