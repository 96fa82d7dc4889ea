// The preset buttons fill in the letter weights, and show which preset the weights match.

const fieldset = document.getElementById("weights");
const fields = [...fieldset.querySelectorAll("[type=number]")];

function update({ target }) {
  const { weights } = target.dataset;
  if (weights) fields.forEach((field, index) => (field.value = weights[index]));
  for (const preset of fieldset.querySelectorAll("[data-weights]")) {
    preset.setAttribute("aria-pressed", preset.dataset.weights === fields.map((field) => field.value).join(""));
  }
}

for (const type of ["click", "input"]) fieldset.addEventListener(type, update);
update({ target: fieldset });
