// Ticking a row as a group's name types that name beside the pupils below it. Unticking undoes it.

const table = document.querySelector(".draft");
const rows = [...table.tBodies];
const tickOf = (row) => row.querySelector(".names-group input");
const keepOf = (row) => row.querySelector("[name=use]");

function cellsOf(row, ...wanted) {
  const roles = table.querySelectorAll("[name=role]");
  return [...row.querySelectorAll("[name=cell]")].filter((_, at) => wanted.includes(roles[at].value));
}

const nameOf = (row) => cellsOf(row, "name", "family").map((cell) => cell.value).join(" ").trim().replace(/ *:$/, "");
const groupOf = (row) => (row && cellsOf(row, "group")[0]) ?? { value: "" };
const isPupil = (row) => keepOf(row).checked && nameOf(row) !== "";

function regroup(title, from, to) {
  for (const row of rows.slice(rows.indexOf(title) + 1)) {
    if (tickOf(row).checked) return;
    if (!isPupil(row)) continue;
    if (!["", from].includes(groupOf(row).value)) return;
    groupOf(row).value = to;
  }
}

function name(row) {
  regroup(row, row.dataset.group ?? (groupOf(row).value || groupOf(row.nextElementSibling).value), nameOf(row));
  row.dataset.group = nameOf(row);
  groupOf(row).value = "";
}

function unname(row) {
  const above = rows.slice(0, rows.indexOf(row)).reverse().find((each) => isPupil(each) || tickOf(each).checked);
  groupOf(row).value = above?.dataset.group ?? groupOf(above).value;
  regroup(row, row.dataset.group, groupOf(row).value);
  delete row.dataset.group;
}

for (const [at, row] of rows.entries()) {
  tickOf(row).checked = !isPupil(row) && nameOf(row) !== "" && nameOf(row) === groupOf(rows.slice(at).find(isPupil)).value;
  if (tickOf(row).checked) row.dataset.group = nameOf(row);
}

// On the window, so after draft.js has ticked a row that is being corrected.
window.addEventListener("input", ({ target }) => {
  const row = target.closest(".draft tbody");
  if (!row) return;
  const tick = tickOf(row);
  if (target === keepOf(row)) tick.checked = false;
  if (tick.checked) name(row);
  else if ("group" in row.dataset) unname(row);
  if (tick.checked || target === tick) keepOf(row).checked = !tick.checked;
  row.classList.toggle("left-out", !keepOf(row).checked);
});
