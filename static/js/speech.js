// Reading words aloud. Only voices on the device are used: the others send their text to a server.

const VOICES_LOAD_MS = 1200;
const RATE = 0.85;
// The browser wants a tap first, or other speech took over. The voice itself is fine.
const HARMLESS = ["not-allowed", "interrupted", "canceled"];
// Apple lists its joke and robot voices among the others, and in the alphabet's order.
const NOVELTIES = new RegExp(
  "^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|" +
    "Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)( |$)",
);

const synth = window.speechSynthesis;
const tag = (language) => language.toLowerCase().replace("_", "-");
const base = (language) => tag(language).split("-")[0];
// Safari 15 has no such event, nor any way to listen for one.
const onVoicesChanged = (listener) => synth?.addEventListener?.("voiceschanged", listener);

// Browsers list their voices a moment after the page asks, and never say that there are none.
const voicesLoaded = new Promise((resolve) => {
  if (!synth || synth.getVoices().length > 0) return resolve();
  onVoicesChanged(resolve);
  setTimeout(resolve, VOICES_LOAD_MS);
});

/** The device's best voice for a language such as "en": in the reader's own accent, if it has one. */
function voiceFor(language) {
  const accents = navigator.languages.map(tag);
  const homes = [base(language), `${base(language)}-${base(language)}`];
  const merit = ({ name, lang, default: isDefault }) =>
    -8 * NOVELTIES.test(name) + 4 * accents.includes(tag(lang)) + 2 * Boolean(isDefault) + homes.includes(tag(lang));
  return (synth?.getVoices() ?? [])
    .filter((voice) => voice.localService && base(voice.lang) === base(language))
    .reduce((best, voice) => (best && merit(best) >= merit(voice) ? best : voice), undefined);
}

/** Calls back with whether the language can be spoken: once that is known, and when it changes. */
export async function onVoice(language, callback) {
  let known;
  function check() {
    const has = Boolean(voiceFor(language));
    if (has !== known) callback((known = has));
  }
  await voicesLoaded;
  onVoicesChanged(check);
  check();
}

/** Say a text, or several with a pause between, in place of any other. False if no voice could. */
export async function speak(texts, language) {
  // Safari speaks only straight after a tap, so wait only if there is something to wait for.
  if (!voiceFor(language)) await voicesLoaded;
  const voice = voiceFor(language);
  if (!voice) return false;
  hush();
  const said = await Promise.all([texts].flat().filter(Boolean).map((text) => utter(text, voice)));
  return said.every(Boolean);
}

function utter(text, voice) {
  return new Promise((resolve) => {
    const onend = () => resolve(true);
    const onerror = ({ error }) => resolve(HARMLESS.includes(error));
    const manner = { voice, lang: voice.lang, rate: RATE, onend, onerror };
    synth.speak(Object.assign(new SpeechSynthesisUtterance(text), manner));
  });
}

export function hush() {
  synth?.cancel();
}

window.addEventListener("pagehide", hush);
