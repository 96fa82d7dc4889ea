// The board editor. It keeps the chosen place and the typed word; the server keeps the rest.

import { navigateGrid } from "../../js/grid.js";
import { announce, say } from "../../js/messages.js";
import { connect } from "../../js/moves.js";
import { fitBoard, typesLetter } from "../board.js";
import { cellAt, grid, likelyDirection, paint, parsePlace, positionOf } from "./draft.js";

const SUGGEST_AFTER_MS = 150;

const [editor, entry, placeField, wordField, turnButton, suggester, question, options] = [
  "editor", "entry", "place", "word", "turn", "suggester", "question", "options",
].map((id) => document.getElementById(id));

let place = { position: "Aa", direction: "H" };
let justPicked = false; // Only then does another click on the cell turn the word.
let suggestTimer;
let focusedBeforeMove;

const moves = connect((pending, answered) => {
  if (!cellAt(place.position)) choose({ position: "Aa" });
  if (answered) follow(answered);
  fitBoard(grid);
  showQuestion(pending);
  draw();
  if (pending.length === 0) suggest();
});

function draw() {
  editor.dataset.going = place.direction;
  for (const label of turnButton.children) label.hidden = label.dataset.direction !== place.direction;
  paint(place, wordField.value, moves.pending);
}

function choose(change, { keepField = false } = {}) {
  place = { ...place, ...change };
  if (!keepField) placeField.value = `${place.position} ${place.direction}`;
  draw();
  suggest();
}

function turn() {
  choose({ direction: place.direction === "H" ? "V" : "H" });
  announce(turnButton.querySelector(":scope > :not([hidden])").textContent);
}

function suggest() {
  clearTimeout(suggestTimer);
  suggestTimer = setTimeout(() => {
    const request = { source: suggester, swap: "parts", values: { ...place, word: wordField.value } };
    htmx.ajax("GET", suggester.dataset.url, request).catch(() => {});
  }, SUGGEST_AFTER_MS);
}

function send(move) {
  focusedBeforeMove = document.activeElement;
  moves.send(move);
}

function follow({ move, refused }) {
  const nothingSince = wordField.value === "" && move.position === place.position;
  if (refused && move.action === "add" && nothingSince) {
    // Back in the field to be mended, and selected so that a new word replaces it.
    wordField.value = move.word;
    if (document.activeElement === wordField) wordField.select();
  }
  // The button that was pressed may have gone with its word.
  if (focusedBeforeMove?.isConnected === false && document.activeElement === document.body) {
    document.getElementById("words-heading").focus({ preventScroll: true });
  }
}

function showQuestion(pending) {
  const waiting = question.dataset.askedAt && !pending.some((move) => "asked_at" in move);
  if (waiting && !question.open) question.showModal();
  if (!waiting && question.open) question.close();
}

const reply = (action) => send({ action, asked_at: question.dataset.askedAt });

navigateGrid(grid, {
  onActivate(cell, { key }) {
    if (positionOf(cell) !== place.position) pick(cell);
    if (key === " ") turn();
    else wordField.focus();
  },
});

// Not on focus: a click has to tell a cell that was already chosen from a new one.
grid.addEventListener("keydown", (event) => {
  const cell = document.activeElement;
  if (cell.matches('[role="gridcell"]') && positionOf(cell) !== place.position) pick(cell);
  if (typesLetter(event)) wordField.focus();
});

grid.addEventListener("click", ({ target }) => {
  if (!target.matches('[role="gridcell"]')) return;
  if (positionOf(target) === place.position && justPicked) turn();
  else pick(target);
  wordField.focus({ preventScroll: true });
});

function pick(cell) {
  const position = positionOf(cell);
  justPicked = true;
  choose({ position, direction: likelyDirection(position, place.direction) });
}

placeField.addEventListener("focus", () => placeField.select());
placeField.addEventListener("input", () => {
  const typed = parsePlace(placeField.value, place.direction);
  if (!typed) return;
  choose(typed, { keepField: true });
  cellAt(place.position).scrollIntoView({ block: "nearest", inline: "nearest" });
});

wordField.addEventListener("input", () => choose({}, { keepField: true }));
turnButton.addEventListener("click", turn);

entry.addEventListener("submit", (event) => {
  event.preventDefault();
  const word = wordField.value.trim();
  if (!parsePlace(placeField.value)) {
    say(entry.dataset.badPlace, "bad");
    placeField.focus();
  } else if (word === "" || document.activeElement === placeField) {
    wordField.select();
    wordField.focus();
  } else {
    wordField.value = "";
    justPicked = false;
    say("");
    send({ action: "add", ...place, word });
  }
});

suggester.addEventListener("click", ({ target }) => {
  if (!target.dataset.fill) return;
  wordField.value = target.dataset.fill;
  draw();
  entry.querySelector(".primary").focus();
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-action]");
  if (!button) return;
  const { action, busy } = button.dataset;
  if (question.contains(button)) return reply(action);
  if (busy && moves.pending.some((move) => move.action === action)) return;
  if (busy) say(busy);
  send({ action, ...button.closest("[data-word]")?.dataset });
});

question.addEventListener("cancel", (event) => {
  event.preventDefault();
  reply("decline");
});

options.addEventListener("submit", (event) => {
  const action = event.target.dataset.move;
  if (!action) return;
  event.preventDefault();
  options.close();
  send({ action, ...Object.fromEntries(new FormData(event.target)) });
});
