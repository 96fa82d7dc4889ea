// Loaded by every page: the "parts" swap, messages, and a few behaviours asked for by data-*.

import "./once.js";
import "./parts.js";
import { say, showConnection } from "./messages.js";
import { deliverLeftovers } from "./outbox.js";
import { sound } from "./sound.js";

document.addEventListener("say", ({ detail }) => say(detail.text, detail.tone));
document.addEventListener("htmx:sendError", () => showConnection(false));
document.addEventListener("htmx:timeout", () => showConnection(false));

document.addEventListener("htmx:afterOnLoad", ({ detail: { xhr } }) => {
  const explained = xhr.getResponseHeader("HX-Trigger");
  // A gateway error means that a proxy is up and the site behind it isn't.
  const unreachable = xhr.status > 501 && !explained;
  showConnection(!unreachable);
  if (xhr.status >= 400 && !explained && !unreachable) say(document.body.dataset.errorText, "bad");
});

const onClick = {
  "data-open": (id) => document.getElementById(id).showModal(),
  "data-print": () => window.print(),
  "data-copy": (text, button) => {
    const field = button.closest(".share").querySelector("input, textarea");
    field.select();
    // navigator.clipboard needs HTTPS, which a classroom lacks.
    if (document.execCommand("copy")) say(text, "good");
  },
  "data-close": (_, button) => button.closest("dialog").close(),
};

document.addEventListener("click", ({ target }) => {
  for (const [attribute, act] of Object.entries(onClick)) {
    const button = target.closest(`[${attribute}]`);
    if (button) act(button.getAttribute(attribute), button);
  }
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !event.defaultPrevented && !confirm(question)) event.preventDefault();
});

// A link to a part of the page would leave the answer to a form out of sight.
window.addEventListener("load", () => document.querySelector("main > .notice[role]")?.scrollIntoView(false));

// Moves that another page left unsent may change what this one says. "delivered" follows once none is left.
const ownMoves = document.getElementById("moves");
let isEdited = "posted" in document.body.dataset; // A reload would lose the answer to a form too.
document.addEventListener("input", () => (isEdited = true));
document.addEventListener("DOMContentLoaded", async () => {
  const anyTaken = await deliverLeftovers(ownMoves?.dataset.url);
  if (anyTaken && !ownMoves && !isEdited) location.reload();
  else setTimeout(() => htmx.trigger(document.body, "delivered"));
});

// Back to a form that was sent then shows the form, not the browser's offer to send it again.
if ("posted" in document.body.dataset) history.replaceState(null, "", location.href);

// On plain HTTP, Safari's Back ignores no-store, and would show the page of whoever signed out.
window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  document.body.hidden = true;
  location.reload();
});

// A shower of tiles for a finished game. game.css makes them fall.
if (document.querySelector("[data-celebrate]")) {
  const tiles = ["wordgame", "scrabble", "sudoku", "classroom"].map((accent) => `<i data-accent="${accent}"></i>`);
  document.body.insertAdjacentHTML("beforeend", `<div class="confetti screen-only">${tiles.join("").repeat(18)}</div>`);
  sound("finish");
}
