// Telling the player things, on screen and through a screen reader.

const TOAST_MS = 6000;

/** Show and announce a message. The tone is "plain", "good" or "bad". No text clears it. */
export function say(text, tone = "plain") {
  const region = document.getElementById("message");
  // An open dialog covers the rest of the page, and hides it from screen readers.
  const front = document.querySelector("dialog[open]") ?? document.body;
  if (region.matches(".toast") && region.parentNode !== front) front.append(region);
  if (!text) return region.replaceChildren();
  // A new element each time, so that the same words are announced again.
  const line = Object.assign(document.createElement("p"), { className: `said ${tone}` });
  line.textContent = text;
  region.replaceChildren(line);
  if (region.matches(".toast")) setTimeout(() => line.remove(), TOAST_MS);
  htmx.trigger(line, `sound:${tone}`);
}

/** Announce what sighted players can already see. */
export function announce(text) {
  document.getElementById("announcer").replaceChildren(text);
}

export function showConnection(connected) {
  const banner = document.getElementById("offline");
  if (banner.hidden === connected) return;
  banner.hidden = !document.body.classList.toggle("is-offline", !connected);
  announce(connected ? banner.dataset.backText : banner.textContent);
}
