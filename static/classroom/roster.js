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

const above = (row) => rows.slice(0, rows.indexOf(row)).reverse().find((each) => isPupil(each) || tickOf(each).checked);
const groupAbove = (row) => above(row)?.dataset.group ?? groupOf(above(row)).value;

/** The pupils below a row who are in its group, or straight below it in none. Columns take turns, so others may come between. */
function members(title, group) {
  const below = rows.slice(rows.indexOf(title) + 1);
  const end = below.findIndex((row) => tickOf(row).checked || (isPupil(row) && !["", group].includes(groupOf(row).value)));
  return below.filter((row, at) => isPupil(row) && (groupOf(row).value ? groupOf(row).value === group : end < 0 || at < end));
}

// For each ticked row, the groups that it typed over, unless they only came from a row above it.
const typedOver = new Map();

function name(title) {
  const pupils = members(title, title.dataset.group ?? (groupOf(title).value || groupOf(title.nextElementSibling).value));
  if (!("group" in title.dataset)) {
    const own = [title, ...pupils].filter((row) => groupOf(row).value !== groupAbove(title));
    typedOver.set(title, new Map(own.map((row) => [row, groupOf(row).value])));
  }
  title.dataset.group = nameOf(title);
  for (const row of pupils) groupOf(row).value = nameOf(title);
  groupOf(title).value = "";
}

function unname(title) {
  const pupils = members(title, title.dataset.group).filter((row) => groupOf(row).value);
  for (const row of [title, ...pupils]) groupOf(row).value = typedOver.get(title)?.get(row) ?? groupAbove(title);
  delete title.dataset.group;
}

for (const [at, row] of rows.entries()) {
  tickOf(row).checked = !isPupil(row) && nameOf(row) !== "" && nameOf(row) === groupOf(rows.slice(at).find(isPupil)).value;
  if (tickOf(row).checked) row.dataset.group = nameOf(row);
}

// On the window, so after draft.js has ticked a row that is being corrected.
window.addEventListener("input", ({ target }) => {
  const row = target.closest(".draft tbody");
  if (!row) return;
  const again = document.querySelector("#read-again");
  if (again) again.dataset.confirm = again.dataset.ifCorrected;
  const tick = tickOf(row);
  if (target === keepOf(row)) tick.checked = false;
  if (tick.checked || target === tick) keepOf(row).checked = !tick.checked;
  row.classList.toggle("left-out", !keepOf(row).checked);
});

// Not at each key: on its way to "Red Kites", a group would take in the pupils of "Red".
table.addEventListener("change", ({ target }) => {
  const row = target.closest("tbody");
  if (row && tickOf(row).checked) name(row);
  else if (row && "group" in row.dataset) unname(row);
  else if (row && target === keepOf(row) && isPupil(row) && rows.some((each) => typedOver.has(each))) groupOf(row).value ||= groupAbove(row);
});
