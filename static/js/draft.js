// Keeps the look of a draft's rows in step with their ticks. The form works without it.

let isCorrected = false;

document.addEventListener("input", ({ target }) => {
  const row = target.closest(".draft tbody");
  isCorrected ||= Boolean(target.form?.querySelector(".draft"));
  if (!row) return;
  // A count was true of the table as it came.
  for (const count of target.form.querySelectorAll("[data-count]")) count.textContent = count.dataset.count;
  const tick = row.querySelector("[name=use]");
  if (target !== tick) {
    tick.checked = true; // Nobody corrects a row that they don't want.
    target.classList.remove("masked");
    target.nextElementSibling?.remove();
  }
  row.classList.toggle("left-out", !tick.checked);
});

// Reload and Back can't bring corrections back, so the browser asks first. Saving and Cancel are meant.
window.addEventListener("beforeunload", (event) => isCorrected && event.preventDefault());
window.addEventListener("submit", (event) => (isCorrected &&= event.defaultPrevented));
document.querySelector(".action-bar a")?.addEventListener("click", () => (isCorrected = false));

// Enter moves down the column, as in a spreadsheet, and doesn't save a half-checked table.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".draft [name=cell]")) return;
  event.preventDefault();
  const cell = event.target.closest("td");
  const below = cell.closest("tbody").nextElementSibling;
  below?.rows[0].cells[cell.cellIndex].querySelector("input").focus();
});
