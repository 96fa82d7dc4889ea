// Names the chosen board beside the Start button, as its picture may be scrolled out of sight.

const form = document.getElementById("new-table");

function nameBoard() {
  const name = form.querySelector(".option:has(:checked) .board-name");
  document.getElementById("chosen-board").textContent = name?.textContent ?? "";
}

form.addEventListener("change", nameBoard);
window.addEventListener("pageshow", nameBoard);
nameBoard();

// A refused name may be out of sight too.
form.querySelector("[aria-invalid]")?.focus();
