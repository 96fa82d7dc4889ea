// Stops the clock while the page is out of sight, and starts it again on its return.

import { byId } from "../js/dom.js";
import { onMoves, pending, play } from "../js/moves.js";
import { facts, isPending } from "./paint.js";

const [away, back] = ["away", "back"].map(byId);

onMoves(() => "away" in facts && !document.hidden && !isPending("back") && play(back));

// A beacon outlives the page, but can't wait in the outbox.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) isPending("away") && play(back);
  else if (pending.length || !navigator.onLine) play(away);
  else navigator.sendBeacon(away.action, new FormData(away));
});
