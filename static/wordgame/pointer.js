// Turns a mouse, a finger or a pen on the board into presses, slides and lifts, by cell.

// In cells. A drag takes only a tile whose middle it crosses, so a diagonal misses the side tiles.
const REACH = 0.4;
const STRIDE = 0.2;

export function followPointer(board, size, { press, slide, lift, cancel }) {
  let held; // The pointer that is down: its id, and where it last was.

  function place({ clientX, clientY }) {
    const { left, top, width } = board.getBoundingClientRect();
    return { x: ((clientX - left) / width) * size, y: ((clientY - top) / width) * size };
  }

  const inside = (n) => n >= 0 && n < size;
  const cellAt = ({ x, y }) => (inside(x) && inside(y) ? Math.floor(y) * size + Math.floor(x) : -1);
  const nearMiddle = ({ x, y }) => Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < REACH;

  board.addEventListener("pointerdown", (event) => {
    const at = place(event);
    if (!event.isPrimary || event.button !== 0 || cellAt(at) < 0) return;
    held = { id: event.pointerId, at, cell: cellAt(at) };
    board.setPointerCapture(event.pointerId);
    press(held.cell, event);
  });

  board.addEventListener("pointermove", (event) => {
    if (event.pointerId !== held?.id) return;
    // A quick swipe reports few points, so walk the line between them.
    const [from, to] = [held.at, place(event)];
    const strides = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
    for (let stride = 1; stride <= strides; stride += 1) {
      const share = stride / strides;
      const at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      if (cellAt(at) < 0 || cellAt(at) === held.cell || !nearMiddle(at)) continue;
      held.cell = cellAt(at);
      slide(held.cell);
    }
    held.at = to;
  });

  for (const [type, end] of Object.entries({ pointerup: lift, pointercancel: cancel })) {
    board.addEventListener(type, (event) => {
      if (event.pointerId !== held?.id) return;
      held = undefined;
      end();
    });
  }
}
