// Loaded by every page: the "parts" swap, messages, and a few behaviours asked for by data-*.

import "./once.js";
import "./parts.js";
import { byId, find, on } from "./dom.js";
import { say, showConnection } from "./messages.js";
import { stored } from "./outbox.js";

if (stored().length > 0) import("./leftovers.js");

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

on("click", "[data-open]", ({ dataset }) => byId(dataset.open).showModal());
on("click", "[data-print]", () => window.print());
on("click", "[data-copy]", (button) => {
  button.closest(".share").querySelector("input, textarea").select();
  // navigator.clipboard needs HTTPS, which a classroom lacks.
  if (document.execCommand("copy")) say(button.dataset.copy, "good");
});
on("click", "[data-close]", (button) => button.closest("dialog").close());

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !event.defaultPrevented && !confirm(question)) event.preventDefault();
});

// A link to a part of the page would leave the answer to a form out of sight.
window.addEventListener("load", () => find("main > .notice[role]")?.scrollIntoView(false));

// Back to a form that was sent then shows the form, not the browser's offer to send it again.
if ("posted" in document.body.dataset) history.replaceState(null, "", location.href);

// On plain HTTP, Safari's Back ignores no-store, and would show the page of whoever signed out.
window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  document.body.hidden = true;
  location.reload();
});
