// Dragging a tile from the hand to a square. A press that stays put is left to be a click.

const SLACK_PX = 10;

/** `onDrop(letter, cell)` runs when a tile that `mayDrag` is let go over a printed square. */
export function dragTiles({ mayDrag, onDrop }) {
  document.addEventListener("pointerdown", (press) => {
    const tile = press.target.closest(".in-front .tile");
    if (tile && press.isPrimary && press.button === 0 && mayDrag(tile)) follow(press, tile, onDrop);
  });
}

function follow(press, tile, onDrop) {
  // A copy travels, as an answer may redraw the hand meanwhile.
  const copy = Object.assign(document.createElement("span"), { className: "tile lit dragged", textContent: tile.textContent });
  copy.dataset.seat = tile.closest("[data-seat]").dataset.seat;
  const drag = new AbortController();

  function on(type, act) {
    document.addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), { signal: drag.signal });
  }

  function end() {
    drag.abort();
    copy.remove();
  }

  on("pointermove", ({ clientX, clientY }) => {
    if (!copy.isConnected && Math.hypot(clientX - press.clientX, clientY - press.clientY) > SLACK_PX) document.body.append(copy);
    Object.assign(copy.style, { left: `${clientX}px`, top: `${clientY}px` });
  });
  on("pointercancel", end);
  on("pointerup", ({ clientX, clientY }) => {
    const cell = copy.isConnected && document.elementFromPoint(clientX, clientY)?.closest("[data-letter]");
    end();
    if (cell) onDrop(copy.textContent, cell);
  });
}
