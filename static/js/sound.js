// Short tunes, made by the browser. Loaded only with sounds on, to answer events such as "sound:tap".

const TUNES = {
  tap: [520],
  good: [660, 880],
  bad: [220, 185],
  turn: [587, 784],
  finish: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.1;

let audio;

function sound(name) {
  audio ??= new AudioContext();
  audio.resume();
  TUNES[name].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  });
}

for (const name in TUNES) document.addEventListener(`sound:${name}`, () => sound(name));
if (document.querySelector("[data-celebrate]")) sound("finish");
