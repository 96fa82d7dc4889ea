// Keeps the look of a draft's rows in step with their ticks. The form works without it.

let isUnsaved = Boolean(document.querySelector(".draft[data-unsaved]"));

document.addEventListener("input", ({ target }) => {
  if (!target.form?.querySelector(".draft") || target.type === "radio") return;
  isUnsaved = true;
  // A count or a comparison was true of the table as it came.
  for (const text of document.querySelectorAll("[data-once-corrected]")) text.textContent = text.dataset.onceCorrected;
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

// Reload and Back can't bring a table back, so the browser asks first. Saving and Cancel are meant.
window.addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
window.addEventListener("submit", (event) => (isUnsaved &&= event.defaultPrevented));
document.querySelector(".action-bar a")?.addEventListener("click", () => (isUnsaved = false));

// Enter moves down the column, as in a spreadsheet, and doesn't save a half-checked table.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".draft [name=cell]")) return;
  event.preventDefault();
  const cell = event.target.closest("td");
  const below = cell.closest("tbody").nextElementSibling;
  below?.rows[0].cells[cell.cellIndex].querySelector("input").focus();
});
