// Keeps the selection and the mode of the pad through a reload, for the latest games.

import { withStorage } from "../js/outbox.js";
import { page, view } from "./view.js";

const KEY = "sudoku views";
const GAMES_KEPT = 20;

const stored = () => withStorage((storage) => JSON.parse(storage.getItem(KEY))) ?? [];
const isThisGame = ({ path }) => path === location.pathname;

Object.assign(view, stored().find(isThisGame), { path: location.pathname, stage: view.stage });

page.addEventListener("painted", () => {
  const views = [view, ...stored().filter((each) => !isThisGame(each))].slice(0, GAMES_KEPT);
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(views)));
});
