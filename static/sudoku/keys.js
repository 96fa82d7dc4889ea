// What a key means. Everything has a key on the number pad, with no modifier.

const LETTERS = { n: "notes", u: "undo", r: "redo", p: "pause", c: "centre", k: "colour", l: "light" };
const SIGNS = { "+": "notes", ".": "notes", ",": "notes", "-": "undo", "*": "redo" };

/** `{ digit, shifted }`, the id of a `button` to press, or nothing. The digit 0 erases. */
export function meaning({ key, code, shiftKey, ctrlKey, metaKey, altKey, target }) {
  const letter = key.toLowerCase();
  if (altKey) return {};
  if (ctrlKey || metaKey) return { button: { z: shiftKey ? "redo" : "undo", y: "redo" }[letter] };
  if (key === " " && !target.closest("a, button")) return { button: "notes" };
  if (key === "Delete" || key === "Backspace") return { digit: 0 };
  if (/^\d$/.test(key)) return { digit: Number(key) };
  // With Shift, or on a French keyboard without it, the top row types signs. A laptop's * is there.
  if (key !== "*" && /^Digit\d$/.test(code)) return { digit: Number(code.at(-1)), shifted: shiftKey };
  return { button: LETTERS[letter] ?? SIGNS[key] };
}
