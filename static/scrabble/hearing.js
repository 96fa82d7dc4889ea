// A tap on a word, or on its picture, reads it aloud. With sounds on, the table reads more.

import { byId, find, on } from "../js/dom.js";
import { speak } from "../js/speech.js";

const hasSounds = "sounds" in document.documentElement.dataset;

/** Read out the words of these elements. */
function read(elements) {
  speak(elements.map(({ dataset }) => dataset.say), elements[0].closest("[data-language]").dataset.language);
}

export const readFinished = (words) => hasSounds && words.length > 0 && read(words);

/** The words through a letter, unless the tap is there to put a tile down. */
function readThrough({ dataset }) {
  if (!hasSounds || find('.in-front [aria-pressed="true"]')) return;
  const words = byId("board").dataset.words.split(",");
  read(words.flatMap((word, number) => (word.includes(dataset.position) ? byId(`word-${number}`) : [])));
}

on("click", "[data-say]", (word) => read([word]));
on("click", "[data-words] [data-letter]", readThrough, { capture: true }); // Before the tile is put down.
