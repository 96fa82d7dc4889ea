// Picking a word on the result page draws its path and shows what it means.

import { all, find, on } from "../js/dom.js";
import { trace } from "./tray.js";

on("click", "[data-meaning]", (picked) => {
  for (const word of all("[data-meaning]")) word.setAttribute("aria-pressed", word === picked);
  trace(picked.textContent);
  find("#meaning strong").textContent = picked.textContent;
  find("#meaning span").textContent = picked.dataset.meaning;
});
