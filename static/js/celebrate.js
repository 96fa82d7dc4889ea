// A shower of tiles for a finished game.

import { sound } from "./sound.js";

const ACCENTS = ["wordgame", "scrabble", "sudoku", "classroom"];
const PIECES = 70;

const between = (low, high) => low + Math.random() * (high - low);

export async function celebrate() {
  sound("finish");
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const sky = Object.assign(document.createElement("div"), { className: "confetti" });
  document.body.append(sky);
  await Promise.all(Array.from({ length: PIECES }, (_, index) => fall(sky, index)));
  sky.remove();
}

function fall(sky, index) {
  const piece = sky.appendChild(document.createElement("i"));
  piece.dataset.accent = ACCENTS[index % ACCENTS.length];
  piece.style.left = `${between(0, 100)}%`;
  const transform = `translate(${between(-12, 12)}vw, 110vh) rotate(${between(-2, 2)}turn)`;
  const timing = { duration: between(1400, 2600), delay: between(0, 600), easing: "ease-in" };
  return piece.animate({ transform }, timing).finished;
}
