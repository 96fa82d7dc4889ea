// The moves that the server has not yet answered, kept where a reload or a closed tab finds them.

const PREFIX = "moves ";
const KEEP_MS = 7 * 24 * 60 * 60 * 1000;

const { player } = document.body.dataset;

export const csrfHeader = () => ({ "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "" });

export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    // Storage is off or full. The page carries on from memory.
  }
}

export const forget = (key) => withStorage((storage) => storage.removeItem(key));

/** What this player's pages have left unsent, the oldest first. Another's moves wait for their return. */
export function stored() {
  const keys = withStorage(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
  const boxes = keys.map((key) => ({ key, url: key.split(" ")[1], player, ...JSON.parse(localStorage.getItem(key)) }));
  const isFresh = ({ savedAt }) => Date.now() - savedAt < KEEP_MS;
  for (const box of boxes) if (!isFresh(box)) forget(box.key);
  return boxes.filter((box) => isFresh(box) && box.player === player).sort((a, b) => a.savedAt - b.savedAt);
}

export const isFor = (url, box) => box.url === url && !box.isAside;

/** Takes over what earlier pages left unsent. Should one be open still, the server applies each move once. */
export function openOutbox(url) {
  // Not crypto.randomUUID, which needs HTTPS.
  const sender = Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
  const key = `${PREFIX}${url} ${sender}`;
  const left = stored().filter((box) => isFor(url, box));
  const moves = left.flatMap((box) => box.moves);

  /** No page takes over moves that are set aside. They get one more try, as leftovers. */
  function save({ isAside } = {}) {
    if (moves.length === 0) return forget(key);
    withStorage((storage) => storage.setItem(key, JSON.stringify({ savedAt: Date.now(), player, isAside, moves })));
  }

  save();
  for (const box of left) forget(box.key);
  return { sender, moves, save };
}
