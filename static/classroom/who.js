// When someone signs out or in, the browser's other tabs stop showing the last person's pages.

import { withStorage } from "../js/outbox.js";

const form = document.querySelector("form.who");
const { who, home } = form.dataset;
let isLeaving = false;

// Without storage, an old tab finds out at its next request.
const announce = (person) => withStorage((storage) => storage.setItem("who", person));

function leaveIf(person) {
  if (person === null || person === who) return;
  document.body.hidden = true;
  location.replace(home);
}

announce(who);
window.addEventListener("storage", ({ key, newValue }) => key === "who" && leaveIf(newValue));
// The page that follows a sign-out is a guest's, which doesn't load this script.
window.addEventListener("submit", (event) => {
  isLeaving = !event.defaultPrevented && event.target.getAttribute("action") === form.getAttribute("action");
});
window.addEventListener("pagehide", () => isLeaving && announce(""));
