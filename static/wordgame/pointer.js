// Which of the board's cells a pointer is on, and which it crosses.

import { size, tray } from "./tray.js";

// In cells. A drag takes only a tile whose middle it crosses, so a diagonal misses the side tiles.
const REACH = 0.4;
const STRIDE = 0.2;

const inside = (n) => n >= 0 && n < size;
const nearMiddle = ({ x, y }) => Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < REACH;

export const cellAt = ({ x, y }) => (inside(x) && inside(y) ? Math.floor(y) * size + Math.floor(x) : -1);

export function pointOf({ clientX, clientY }) {
  const { left, top, width } = tray.querySelector(".letters").getBoundingClientRect();
  return { x: ((clientX - left) / width) * size, y: ((clientY - top) / width) * size };
}

/** A quick swipe reports few points, so walk the line between them. */
export function* cellsBetween(from, to) {
  const strides = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
  for (let stride = 1; stride <= strides; stride += 1) {
    const share = stride / strides;
    const at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    if (cellAt(at) >= 0 && nearMiddle(at)) yield cellAt(at);
  }
}
