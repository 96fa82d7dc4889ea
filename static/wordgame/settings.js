// The preset buttons fill in the letter weights, and show which preset the weights match.

const fieldset = document.getElementById("weights");
const fields = [...fieldset.querySelectorAll("input")];
const presets = [...fieldset.querySelectorAll("[data-weights]")];

function showMatch() {
  const weights = fields.map((field) => field.value).join("");
  for (const preset of presets) preset.setAttribute("aria-pressed", preset.dataset.weights === weights);
}

for (const preset of presets) {
  preset.addEventListener("click", () => {
    fields.forEach((field, index) => (field.value = preset.dataset.weights[index]));
    showMatch();
  });
}

fieldset.addEventListener("input", showMatch);
showMatch();
