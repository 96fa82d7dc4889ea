// Loaded by every page: the "parts" swap, messages, and a few behaviours asked for by data-*.

import "./once.js";
import "./parts.js";
import { celebrate } from "./celebrate.js";
import { say, showConnection } from "./messages.js";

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
  "data-close": (_, button) => button.closest("dialog").close(),
  "data-print": () => window.print(),
  "data-copy": (text, button) => {
    const field = button.closest(".share").querySelector("input");
    field.select();
    // navigator.clipboard needs HTTPS, which a classroom lacks.
    if (document.execCommand("copy")) say(text, "good");
  },
};

document.addEventListener("click", ({ target }) => {
  for (const [attribute, act] of Object.entries(onClick)) {
    const button = target.closest(`[${attribute}]`);
    if (button) act(button.getAttribute(attribute), button);
  }
});

// An impatient second click would start a second game.
const DOUBLE_CLICK_MS = 1000;
const lastSubmitted = new WeakMap();

window.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  const tooSoon = event.timeStamp - (lastSubmitted.get(form) ?? -Infinity) < DOUBLE_CLICK_MS;
  if (tooSoon || (form.dataset.confirm && !confirm(form.dataset.confirm))) event.preventDefault();
  else lastSubmitted.set(form, event.timeStamp);
});

// Back to a form that was sent then shows the form, not the browser's offer to send it again.
if ("posted" in document.body.dataset) history.replaceState(null, "", location.href);

// On plain HTTP, Safari's Back ignores no-store, and would show the page of whoever signed out.
window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  document.body.hidden = true;
  location.reload();
});

if (document.querySelector("[data-celebrate]")) celebrate();
