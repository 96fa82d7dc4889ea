// Giving the child the word: by voice, or by look, cover, write.

import { announce } from "../js/messages.js";
import { onVoice, speak } from "../js/speech.js";

const PAUSE_MS = 700; // Long enough to enjoy the last word before the next is said.

const [form, box, clue, model, looked, hearButton, lookButton, coverButton, helpButton] =
  ["spell", "word", "clue", "model", "looked", "hear", "look", "cover", "help"]
    .map((id) => document.getElementById(id));
const { language, shownText } = form.dataset;

let hasVoice; // Undefined until the browser has said.
let isLooking = false;
let go, timer;

function paint() {
  const isCopying = clue.dataset.level === "copy";
  const word = isCopying || isLooking ? clue.dataset.word : "";
  if (word !== model.textContent) announce(word && `${shownText} ${word}. ${[...word].join(", ")}`);
  model.textContent = word;
  model.dataset.long = word.length > 12;
  if (word) looked.value = "yes";
  hearButton.hidden = !hasVoice;
  lookButton.hidden = isCopying || isLooking;
  coverButton.hidden = isCopying || !isLooking;
  helpButton.hidden = isCopying;
}

async function hear() {
  clearTimeout(timer);
  const { word, sentence } = clue.dataset;
  if (await speak(sentence ? [word, sentence, word] : word, language)) return;
  hasVoice = false;
  give();
}

/** Start a word off. One that is being written already stays covered. */
function give(pause = 0) {
  clearTimeout(timer);
  isLooking = !box.value && (hasVoice === false || "mustLook" in clue.dataset);
  if (hasVoice) timer = setTimeout(hear, pause);
  paint();
}

export function cover() {
  isLooking = false;
  paint();
}

/** Show whatever the server last said. */
export function present() {
  if (go === clue.dataset.go) return paint();
  const isFirst = go === undefined;
  ({ go } = clue.dataset);
  looked.value = "";
  // Anything written while the answer was on its way was meant for the last word.
  if (!isFirst) box.value = "";
  give(isFirst ? 0 : PAUSE_MS);
}

hearButton.addEventListener("click", hear);

// Looking again starts the word again, so that it is always written whole from memory.
lookButton.addEventListener("click", () => {
  box.value = "";
  box.dispatchEvent(new Event("input"));
  isLooking = true;
  paint();
});

coverButton.addEventListener("click", cover);

onVoice(language, (has) => {
  hasVoice = has;
  if (looked.value && !has) paint();
  else give();
});
