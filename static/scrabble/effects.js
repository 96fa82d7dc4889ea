// Motion and sound for what has just changed on the page.

import { all, byId, find } from "../js/dom.js";
import { say } from "../js/messages.js";
import { readFinished } from "./hearing.js";

const LANDING_MS = 300;

/** A function that gives the elements that have come to match a selector since it was last called. */
function watch(selector) {
  let known = all(selector);
  return () => {
    const before = known;
    known = all(selector);
    return known.filter((each) => !before.includes(each));
  };
}

const [newTiles, newWords, newWelcome, newTurn] =
  [".covered", "#words-left [hidden]", ".yours", ".in-front[aria-current]"].map(watch);

export function showNews(move) {
  newTiles().forEach(land);
  const finished = newWords();
  if (finished.length > 0) htmx.trigger("#table", "sound:good");
  readFinished(finished);
  for (const { dataset } of finished) cheer(dataset.word);
  if (newWelcome().length > 0 && !move) say(""); // Any word about waiting is no longer true.
  if (newTurn().length > 0) htmx.trigger("#table", "sound:turn");
}

function land(square) {
  square.scrollIntoView({ block: "nearest", inline: "nearest" });
  animate(square, ["scale(1.7) rotate(-8deg)", "none"], { duration: LANDING_MS, easing: "ease-in" });
}

/** A finished word's tiles hop, one after another, and its picture leaps out. */
function cheer(number) {
  const picture = find(`#board [data-word="${number}"]`);
  const leap = ["none", "scale(2.6) rotate(-10deg)", "scale(2.6) rotate(10deg)", "none"];
  if (picture) animate(picture.firstChild, leap, { duration: 1400, delay: LANDING_MS, easing: "ease-in-out" });
  byId("board").dataset.words.split(",")[number].split(" ").forEach((position, index) => {
    const timing = { duration: 360, delay: LANDING_MS + 70 * index, easing: "ease-in-out" };
    animate(byId(`square-${position}`), ["none", "translateY(-18%) scale(1.15)", "none"], timing);
  });
}

function animate(element, transform, timing) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element.animate({ transform, zIndex: [4, 4] }, timing);
}
