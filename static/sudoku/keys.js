// What a key means. Everything has a key on the number pad, with no modifier.

/** `{ digit, shifted }`, a `shortcut` for a button's data-keys to name, or nothing. The digit 0 erases. */
export function meaning({ key, code, shiftKey, ctrlKey, metaKey, altKey, target }) {
  const letter = key.toLowerCase();
  if (altKey) return {};
  if (ctrlKey || metaKey) return { shortcut: `ctrl+${shiftKey ? "shift+" : ""}${letter}` };
  if (key === " " && !target.closest("a, button")) return { shortcut: "space" };
  if (key === "Delete" || key === "Backspace") return { digit: 0 };
  if (/^\d$/.test(key)) return { digit: Number(key) };
  // With Shift, or on a French keyboard without it, the top row types signs. A laptop's * is there.
  if (key !== "*" && /^Digit\d$/.test(code)) return { digit: Number(code.at(-1)), shifted: shiftKey };
  return { shortcut: letter };
}
