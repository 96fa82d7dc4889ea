// What the table and the builder both do with a board.

/** Tell board.css how many squares must fit. On the frame, since the board may be morphed. */
export function fitBoard(board) {
  const { style } = board.closest(".board-frame");
  style.setProperty("--rows", board.children.length - 1);
  style.setProperty("--columns", board.firstElementChild.children.length - 1);
}

export const typesLetter = ({ key, altKey, ctrlKey, metaKey }) =>
  /^[a-z]$/i.test(key) && !(altKey || ctrlKey || metaKey);
