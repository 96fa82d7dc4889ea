// What only this page knows: the selection, the mode of the pad, and how far an explanation has got.

import { withStorage } from "../js/outbox.js";

export const find = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];
export const page = find("#sudoku");
export const cells = all("[data-cell]");

const KEY = "sudoku views";
const GAMES_KEPT = 20;

const stored = () => withStorage((storage) => JSON.parse(storage.getItem(KEY))) ?? [];
const isThisGame = ({ path }) => path === location.pathname;

/** `others` are selected too, `mode` is the action that a key takes, and `held` is a digit or null. */
export const view = {
  selected: Math.max(0, cells.findIndex((cell) => !cell.dataset.value)),
  others: [],
  mode: "digit",
  held: null,
  ...stored().find(isThisGame),
  path: location.pathname,
  stage: 1,
};

export function keepView() {
  const views = [view, ...stored().filter((each) => !isThisGame(each))].slice(0, GAMES_KEPT);
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(views)));
}
