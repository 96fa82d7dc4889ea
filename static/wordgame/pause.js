// Hides the board from the moment that Pause is pressed, and keeps the focus on the button that shows.

import { byId } from "../js/dom.js";
import { onMoves, pending } from "../js/moves.js";

onMoves(() => {
  const isPaused = pending.some(({ action }) => action === "pause") || byId("board").matches(".away");
  if (byId("game").hasAttribute("data-paused") === isPaused) return;
  byId("game").toggleAttribute("data-paused", isPaused);
  byId(isPaused ? "resume" : "pause").focus();
});
