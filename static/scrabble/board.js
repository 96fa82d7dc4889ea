// What the table and the builder both do with a board.

// Not container units: with those, any change to the page restyles and lays out every square.
const frames = new ResizeObserver(([{ target, borderBoxSize: [size] }]) => {
  target.style.setProperty("--width", `${size.inlineSize}px`);
  target.style.setProperty("--height", `${size.blockSize}px`);
});

/** Tell board.css how many squares must fit in what room. On the frame, since the board may be morphed. */
export function fitBoard(board) {
  const frame = board.closest(".board-frame");
  frames.observe(frame, { box: "border-box" });
  frame.style.setProperty("--rows", board.children.length - 1);
  frame.style.setProperty("--columns", board.firstElementChild.children.length - 1);
}

export const typesLetter = ({ key, altKey, ctrlKey, metaKey }) =>
  /^\p{L}$/u.test(key) && !(altKey || ctrlKey || metaKey);
