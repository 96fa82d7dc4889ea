// Offers Skip once another device has had its time. The server says how long that is.

import { byId } from "../js/dom.js";
import { onMoves } from "../js/moves.js";

let timer;

onMoves(() => {
  const skip = byId("skip");
  if (!skip?.dataset.shownIn) return;
  clearTimeout(timer);
  timer = setTimeout(() => (skip.hidden = false), skip.dataset.shownIn);
  delete skip.dataset.shownIn;
});
