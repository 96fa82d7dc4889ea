export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let elapsed = 0;
let last = [Date.now(), performance.now()];

/** Milliseconds since the page loaded. Date can be set back, and performance stands still while a laptop sleeps. */
export function sinceLoad() {
  const now = [Date.now(), performance.now()];
  const [byDate, steady] = now.map((ms, index) => ms - last[index]);
  last = now;
  return Math.round((elapsed += byDate < 0 ? steady : byDate));
}
