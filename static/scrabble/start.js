// Keeps the start page's looks in step with its form. The chosen board may be scrolled out of sight.

const form = document.getElementById("new-table");

function draw() {
  const name = form.querySelector(".option :checked ~ .board-name");
  document.getElementById("chosen-board").textContent = name?.textContent ?? "";
  for (const seat of form.querySelectorAll("[data-who]")) seat.dataset.who = seat.querySelector("select").value;
}

form.addEventListener("change", draw);
window.addEventListener("pageshow", draw);
form.querySelector("[aria-invalid]")?.focus();
