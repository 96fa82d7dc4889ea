// On a small screen, Zoom enlarges a big board around the picked square or the latest tile.

import { byId, find, on } from "../js/dom.js";

on("click", "#zoom", (button) => {
  button.setAttribute("aria-pressed", byId("table").classList.toggle("zoomed"));
  const middle = find('#board [aria-selected="true"]') ?? find("#board [data-seat]") ?? byId("board");
  middle.scrollIntoView({ block: "center", inline: "center" });
});
