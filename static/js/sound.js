// Short tunes, made by the browser, for players who have turned sounds on.

const TUNES = {
  tap: [520],
  good: [660, 880],
  bad: [220, 185],
  turn: [587, 784],
  finish: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.1;

let audio;

export function sound(name) {
  if (!("sounds" in document.documentElement.dataset) || !TUNES[name]) return;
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
