// The moves that the server has not yet answered, kept where a reload or a closed tab finds them.

const PREFIX = "moves ";
const KEEP_MS = 7 * 24 * 60 * 60 * 1000;

// Not crypto.randomUUID, which needs HTTPS.
const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");

export class Outbox {
  moves = [];

  /** Takes over what earlier pages left unsent. Should one be open still, the server applies each move once. */
  constructor(url) {
    this.sender = randomName();
    this.count = 0;
    this.key = `${PREFIX}${url} ${this.sender}`;
    withStorage((storage) => {
      const left = Object.keys(storage)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => ({ key, ...JSON.parse(storage.getItem(key)) }))
        .sort((a, b) => a.savedAt - b.savedAt);
      const ours = left.filter(({ key }) => key.startsWith(`${PREFIX}${url} `));
      const expired = left.filter(({ savedAt }) => Date.now() - savedAt > KEEP_MS);
      this.moves = ours.flatMap(({ moves }) => moves);
      this.save();
      for (const { key } of [...ours, ...expired]) storage.removeItem(key);
    });
  }

  add(values) {
    this.count += 1;
    this.moves.push({ ...values, move: `${this.sender}.${this.count}` });
    this.save();
  }

  removeFirst() {
    this.moves.shift();
    this.save();
  }

  clear() {
    this.moves.length = 0;
    this.save();
  }

  save() {
    withStorage((storage) => {
      if (this.moves.length === 0) storage.removeItem(this.key);
      else storage.setItem(this.key, JSON.stringify({ savedAt: Date.now(), moves: this.moves }));
    });
  }
}

function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // Storage is off or full. Moves still go out from memory.
  }
}
