// The guard against a double press. A plain form that posts, or a control with data-once, which
// costs or removes something, counts once: through a double tap or a held key, and until it is
// answered. The second tap doesn't press whatever has taken the control's place either.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;
const GIVE_UP_MS = 15_000; // The visitor may have stopped the page from loading.

let byFinger = false;
const [x, y] = window.name.split(" "); // Where the last page was pressed: a tab's name outlives its page.
let guarded = { x, y, timeStamp: 0 }; // The latest click, if it was on such a control or led to this page.
let postedAt = -Infinity;

const isGuarded = (element) => Boolean(element.closest("[data-once]"));

/** Whether this very move of a guarded control is still among those pending. */
export const isWaiting = (control, values, pending) =>
  isGuarded(control) && pending.some((move) => Object.keys(values).every((name) => move[name] === values[name]));

function repeats(click) {
  if (click.detail > 1) return true; // An iPad doesn't count taps, and a new page starts again.
  if (!byFinger || !guarded || click.detail === 0) return false;
  const distance = Math.hypot(click.x - guarded.x, click.y - guarded.y);
  return click.timeStamp - guarded.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

function notePress(press) {
  byFinger = press.pointerType !== "mouse";
  window.name = `${press.x} ${press.y}`;
}

function filterClick(click) {
  if (repeats(click) && (guarded || isGuarded(click.target))) {
    click.preventDefault();
    click.stopPropagation();
  } else if (click.detail > 0 || click.isTrusted) {
    guarded = isGuarded(click.target) ? click : undefined;
  }
}

window.addEventListener("pointerdown", notePress, true);
window.addEventListener("click", filterClick, true);
window.addEventListener("keydown", (key) => {
  if (key.repeat && key.key === "Enter" && isGuarded(key.target)) key.preventDefault();
});
window.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (event.timeStamp - postedAt < GIVE_UP_MS) event.preventDefault();
  else if (!event.target.matches("[data-download]")) postedAt = event.timeStamp;
});
