// A tap on a word, or on its picture, reads it aloud.

import { speak } from "../js/speech.js";

/** Read out the words of these elements. */
export function read(...elements) {
  speak(elements.map(({ dataset }) => dataset.say), elements[0].closest("[data-language]").dataset.language);
}

document.addEventListener("click", ({ target }) => {
  const word = target.closest("[data-say]");
  if (word) read(word);
});
