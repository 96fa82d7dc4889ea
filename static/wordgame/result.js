// Picking a word on the result page draws its path and shows what it means.

import { trace } from "./tray.js";

document.getElementById("review").addEventListener("click", ({ target }) => {
  if (!target.matches("[data-meaning]")) return;
  for (const word of document.querySelectorAll("[data-meaning]")) word.setAttribute("aria-pressed", word === target);
  trace(target.textContent);
  document.querySelector("#meaning strong").textContent = target.textContent;
  document.querySelector("#meaning span").textContent = target.dataset.meaning;
});
