// The edits of sudoku/rules/board.py, so that a move shows before the server has answered.
// Hints and submissions need the solution, so they wait for the server.

export const CELLS = [...Array(81).keys()];
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const unitsOf = (cell) => [Math.floor(cell / 9), cell % 9, Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)];
const shareUnit = (one, two) => unitsOf(one).some((unit, kind) => unit === unitsOf(two)[kind]);

export const PEERS = CELLS.map((cell) => CELLS.filter((other) => other !== cell && shareUnit(cell, other)));
export const bit = (digit) => (1 << digit) >> 1;

export const isLocked = (game, cell) => game.givens.includes(cell) || game.hinted.includes(cell);

/** Make an edit, and give the edit that reverses it. */
function apply(game, edit) {
  const reverse = edit.map(([cell]) => [cell, game.digits[cell], game.notes[cell]]);
  for (const [cell, digit, notes] of edit) [game.digits[cell], game.notes[cell]] = [digit, notes];
  game.marked = game.marked.filter((cell) => !game.digits[cell]);
  return reverse;
}

function write(game, squares) {
  const edit = squares.filter(([cell, digit, notes]) => digit !== game.digits[cell] || notes !== game.notes[cell]);
  if (edit.length === 0) return;
  game.undos.push(apply(game, edit));
  game.redos = [];
}

const MOVES = {
  digit(game, { cell, digit }) {
    if (isLocked(game, cell)) return;
    const untidy = PEERS[cell].filter((peer) => game.options.clear_notes && game.notes[peer] & bit(digit));
    write(game, [[cell, digit, 0], ...untidy.map((peer) => [peer, 0, game.notes[peer] ^ bit(digit)])]);
  },
  note(game, { cell, digit }) {
    if (!isLocked(game, cell)) write(game, [[cell, 0, game.notes[cell] ^ bit(digit)]]);
  },
  fill(game) {
    const possible = (cell) => PEERS[cell].reduce((mask, peer) => mask & ~bit(game.digits[peer]), 511);
    const bare = CELLS.filter((cell) => !game.digits[cell] && !game.notes[cell]);
    write(game, bare.map((cell) => [cell, 0, possible(cell)]));
  },
  undo: (game) => game.undos.length && game.redos.push(apply(game, game.undos.pop())),
  redo: (game) => game.redos.length && game.undos.push(apply(game, game.redos.pop())),
  pause: (game) => (game.paused = true),
  option: (game, { name, on }) => (game.options[name] = Boolean(on)),
};

/** The game as it will be once the server, which last sent `json`, has the pending moves. */
export function predict(json, pending) {
  const game = JSON.parse(json);
  for (const move of pending) MOVES[move.action]?.(game, move);
  return game;
}
