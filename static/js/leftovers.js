// Delivers the moves that a closed tab left unsent. Any page loads this if there are some.

import { csrfHeader, forget, isFor, stored } from "./outbox.js";
import { sleep } from "./time.js";

const RETRY_MS = 2000;

/** Send what is left for any game but this page's own. Resolves to whether the server took any. */
async function deliverLeftovers(ownUrl) {
  let anyTaken = false;
  for (const { key, url, savedAt, moves } of stored().filter((box) => !isFor(ownUrl, box))) {
    let status = 0;
    for (const move of moves) {
      const request = { method: "POST", headers: csrfHeader(), body: new URLSearchParams(move) };
      const send = () => fetch(url, request).then((answer) => answer.status, () => 503);
      while ((status = await send()) > 501) await sleep(RETRY_MS);
      if (status === 403 || status === 404) break;
    }
    // A form may have signed the next child in meanwhile, or a page that is still open may have added to it.
    const hasGrown = stored().some((box) => box.key === key && box.savedAt !== savedAt);
    if (status === 403 || (status === 404 && isFormInUse) || hasGrown) continue;
    forget(key);
    anyTaken ||= status === 204;
  }
  return anyTaken;
}

// Moves that another page left unsent may change what this one says. "delivered" follows once none is left.
const ownMoves = document.getElementById("moves");
let isFormInUse = "posted" in document.body.dataset; // A reload would lose what was typed, sent or answered.
for (const name of ["input", "submit"]) document.addEventListener(name, () => (isFormInUse = true));
deliverLeftovers(ownMoves?.dataset.url).then((anyTaken) => {
  if (anyTaken && !ownMoves && !isFormInUse) location.reload();
  else setTimeout(() => htmx.trigger(document.body, "delivered"));
});
