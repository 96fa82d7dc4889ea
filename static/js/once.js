// A button with data-once costs something or removes something. A double click, a double tap or a
// held key presses it once, and does not press whatever has taken its place either.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;

let byFinger = false;
let guarded; // The latest click, if it was on such a button.

const isGuarded = ({ target }) => Boolean(target.closest("[data-once]"));

function repeats(click) {
  if (click.detail > 1) return true;
  // An iPad doesn't count taps.
  if (!byFinger || !guarded || click.detail === 0) return false;
  const distance = Math.hypot(click.clientX - guarded.clientX, click.clientY - guarded.clientY);
  return click.timeStamp - guarded.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

function filterClick(click) {
  if (repeats(click) && (guarded || isGuarded(click))) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    guarded = isGuarded(click) ? click : undefined;
  }
}

window.addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType !== "mouse"), true);
window.addEventListener("click", filterClick, true);
window.addEventListener("keydown", (key) => {
  if (key.repeat && key.key === "Enter" && isGuarded(key)) key.preventDefault();
});
