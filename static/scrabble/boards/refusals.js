// When several edits were waiting, says every refusal again at the end, so that no later answer hides one.

import { byId } from "../../js/dom.js";
import { say } from "../../js/messages.js";
import { onMoves, pending } from "../../js/moves.js";

let refusals = [];

onMoves(({ move, refused }) => {
  if (refused) refusals.push(byId("message").textContent);
  if (pending.length > 0) return;
  if (move && refusals.length > (refused ? 1 : 0)) say(refusals.join(" "), "bad");
  refusals = [];
});
