// Dragging a tile from the hand to a square. A press that stays put is left to be a click.

const SLACK_PX = 10;

/** Follow a press on a tile. `onDrop(letter, square)` runs if it is let go over a printed square. */
export function drag(tile, press, onDrop) {
  // A copy travels, as an answer may redraw the hand meanwhile.
  const copy = document.createElement("span");
  Object.assign(copy, { className: "tile lit dragged", textContent: tile.textContent });
  copy.dataset.seat = tile.closest("[data-seat]").dataset.seat;
  return {
    move({ clientX, clientY }) {
      const hasMoved = Math.hypot(clientX - press.clientX, clientY - press.clientY) > SLACK_PX;
      if (hasMoved && !copy.isConnected) document.body.append(copy);
      Object.assign(copy.style, { left: `${clientX}px`, top: `${clientY}px` });
    },
    up({ clientX, clientY }) {
      const square = copy.isConnected && document.elementFromPoint(clientX, clientY)?.closest("[data-letter]");
      copy.remove();
      if (square) onDrop(copy.textContent, square);
    },
    cancel: () => copy.remove(),
  };
}
