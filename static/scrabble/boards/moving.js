// Moving a word. Its Move button lifts it into the entry form, which moves it for as long as it holds that word.

import { on } from "../../js/dom.js";
import { say } from "../../js/messages.js";
import { cellAt, entry, paintLeaving } from "./draft.js";
import { choose } from "./editor.js";

const { action, word, position } = entry.elements;
const valuesOf = (form) => Object.fromEntries(new FormData(form));

let lifted; // The form of the word whose Move button was pressed last.

const isMoving = () => lifted?.isConnected && word.value === lifted.elements.word.value;

on("click", "[data-lift]", ({ form }) => {
  lifted = form;
  choose(valuesOf(lifted));
  cellAt(position.value).focus();
  say(entry.dataset.moving);
});

entry.addEventListener("painted", () => {
  action.value = entry.dataset.action = isMoving() ? "move" : "add";
  if (isMoving()) paintLeaving(valuesOf(lifted));
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && isMoving() && choose({ word: "" }));
