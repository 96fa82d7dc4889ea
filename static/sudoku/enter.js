// Makes the boxes for typing a puzzle one tab stop, which moves on after each digit.

const entry = document.getElementById("entry");
const boxes = [...entry.children];
const size = Number(entry.dataset.size);
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size };

const step = (box, by) => boxes[boxes.indexOf(box) + by]?.focus();

function makeTabStop(chosen) {
  for (const box of boxes) box.tabIndex = box === chosen ? 0 : -1;
}

entry.addEventListener("focusin", ({ target }) => {
  makeTabStop(target);
  target.select();
});

// A click on the box that has the focus drops its selection, and a full box takes no digit.
entry.addEventListener("beforeinput", ({ target, data }) => data && target.select());

entry.addEventListener("input", ({ target, data }) => {
  target.value = target.value.replace(/[^1-9]/, "");
  if (/^[0-9. ]$/.test(data)) step(target, 1);
});

entry.addEventListener("keydown", (event) => {
  const by = event.key === "Backspace" && !event.target.value ? -1 : STEPS[event.key];
  if (!by) return;
  event.preventDefault();
  step(event.target, by);
});

// The server reads a pasted puzzle, and says which squares clash.
document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (text.trim().length < 2) return;
  event.preventDefault();
  boxes[0].form.pasted.value = text;
  boxes[0].form.submit();
});

document.addEventListener("htmx:afterSwap", () => {
  const clashing = document.getElementById("clashes").dataset.cells.split(" ");
  boxes.forEach((box, cell) => box.setAttribute("aria-invalid", clashing.includes(String(cell))));
});

makeTabStop(boxes[0]);
