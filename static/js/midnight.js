// Loads the page again when the site's day is over. It looks often, since a sleeping device stops timers.

const LOOK_EVERY_MS = 10_000;
const dayEnds = Date.now() + Number(document.querySelector("[data-day-ends-in]").dataset.dayEndsIn);

async function look() {
  if (document.hidden || Date.now() <= dayEnds) return;
  // With the site out of reach, yesterday's page is better than the browser's error page.
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.ok) location.reload();
}

setInterval(look, LOOK_EVERY_MS);
document.addEventListener("visibilitychange", look);
