// Paths of touching tiles. They only light the board: the server judges every word.

const MAX_STEPS = 5000;

export function touches(a, b, size) {
  const down = Math.floor(a / size) - Math.floor(b / size);
  return Math.max(Math.abs(down), Math.abs((a % size) - (b % size))) === 1;
}

/**
 * The path that spells most of `text`, and whether it spells it all. It keeps to the `earlier`
 * path where it can, so that the lights don't jump about as the player types.
 */
export function trace(faces, text, earlier = []) {
  const size = Math.sqrt(faces.length);
  let best = [];
  let steps = 0;

  function extend(path, rest) {
    if (!rest || path.length > best.length) best = path;
    if (!rest) return true;
    if (++steps > MAX_STEPS) return false;
    // A "q" at the very end is a Qu tile half typed.
    const fits = (cell) =>
      (rest.startsWith(faces[cell]) || faces[cell].startsWith(rest)) &&
      !path.includes(cell) &&
      (path.length === 0 || touches(path.at(-1), cell, size));
    const cells = new Set([...earlier.slice(path.length, path.length + 1), ...faces.keys()]);
    return [...cells].some((cell) => fits(cell) && extend([...path, cell], rest.slice(faces[cell].length)));
  }

  const whole = extend([], text);
  return { path: best, whole };
}
