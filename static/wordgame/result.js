// Picking a word on the result page draws its path and shows what it means.

import { trace } from "./paths.js";
import { faces, light } from "./tray.js";

const review = document.getElementById("review");
const meaning = document.getElementById("meaning");

review.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-meaning]")) return;
  review.querySelector('[aria-pressed="true"]')?.setAttribute("aria-pressed", false);
  target.setAttribute("aria-pressed", true);
  light(trace(faces(), target.textContent).path);
  meaning.querySelector("strong").textContent = target.textContent;
  meaning.querySelector("span").textContent = target.dataset.meaning || meaning.dataset.unknownText;
});
