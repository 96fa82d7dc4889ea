// Keeps the look of a draft's rows in step with their ticks. The form works without it.

document.addEventListener("input", ({ target }) => {
  const row = target.closest(".draft tbody");
  if (!row) return;
  const tick = row.querySelector("[name=use]");
  if (target !== tick) {
    tick.checked = true; // Nobody corrects a row that they don't want.
    target.classList.remove("masked");
    target.nextElementSibling?.remove();
  }
  row.classList.toggle("left-out", !tick.checked);
});

// Enter moves down the column, as in a spreadsheet, and doesn't save a half-checked table.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".draft [name=cell]")) return;
  event.preventDefault();
  const cell = event.target.closest("td");
  const below = cell.closest("tbody").nextElementSibling;
  below?.rows[0].cells[cell.cellIndex].querySelector("input").focus();
});
