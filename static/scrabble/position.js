// The game as this page believes it to be: the server's last word, plus the moves on their way.
// It only decides what to draw early. The server decides what happens.

const TILES_PER_TURN = 2;

const board = document.getElementById("board");
const list = (text) => text.split(" ").filter(Boolean);

export const words = board.dataset.words.split(",").map((word) => word.split(" "));

export const squares = new Map(
  [...board.querySelectorAll("[data-letter]")].map((cell) => [cell.dataset.position, cell]),
);

export const handTiles = () => [...document.querySelectorAll(".in-front .tile")];

export class Position {
  constructor(pending) {
    const marks = document.getElementById("marks").dataset;
    this.turn = marks.turn;
    this.played = Number(marks.played);
    this.mayMove = "mayMove" in marks;
    this.toExchange = this.mayMove ? Number(marks.toExchange) : 0;
    this.helper = "helper" in marks;
    this.pollMs = marks.pollMs;
    this.pool = marks.pool;
    this.logLength = Number(marks.logLength);
    this.covered = new Set(list(marks.covered));
    this.latest = new Map(list(marks.latest).map((mark) => [mark.slice(0, 2), mark[2]]));
    this.hand = handTiles();
    for (const move of pending) this.expect(move);
  }

  /** Empty when the page can't tell what comes next. The server then checks only whose turn it is. */
  get moment() {
    return this.mayMove && this.played < TILES_PER_TURN ? `${this.turn}.${this.covered.size}` : "";
  }

  get playable() {
    if (!this.moment || this.toExchange) return [];
    return words
      .map((word) => word.find((position) => !this.covered.has(position)))
      .filter((position) => position && this.find(squares.get(position).dataset.letter) >= 0);
  }

  hasFinished(word) {
    return word.every((position) => this.covered.has(position));
  }

  find(letter) {
    return this.hand.map((tile) => tile.textContent).lastIndexOf(letter);
  }

  expect({ action, tile, tiles, on, moment }) {
    if (action === "helper") this.helper = on;
    if (!moment || moment !== this.moment) return;
    if (action === "place") this.expectTile(tile);
    if (action === "exchange" && tiles.length === this.toExchange) {
      for (const letter of tiles) this.take(letter);
      this.mayMove = false;
      this.toExchange = 0;
    }
  }

  expectTile(typed) {
    const [letter, row, column = ""] = typed.toUpperCase().replace(/[^A-Z]/g, "");
    const position = row + column.toLowerCase();
    if (!this.playable.includes(position) || squares.get(position).dataset.letter !== letter) return;
    this.take(letter);
    this.covered.add(position);
    this.latest.set(position, this.turn);
    this.played += 1;
  }

  take(letter) {
    const index = this.find(letter);
    if (index >= 0) this.hand.splice(index, 1);
  }
}
