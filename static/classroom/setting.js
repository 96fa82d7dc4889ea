// The remark on the list that was chosen for her no longer holds once she chooses her own.
document.addEventListener("change", (event) => {
  if (event.target.name.endsWith("word_list")) document.getElementById("moved-on")?.remove();
});

// A start on or after the usual last day moves that day a week on, unless she chose it herself.
document.addEventListener("change", ({ target: { name, form, value } }) => {
  if (name === "due") form.due.dataset.chosen = "yes";
  if (name !== "starts" || form.due.dataset.chosen) return;
  form.due.value = value >= form.due.defaultValue ? value : form.due.defaultValue;
  if (form.due.value === value) form.due.stepUp(7);
});

// Enter in a box presses the button of its own card, and not just the form's first.

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  const button = event.target.closest("[data-has-button]")?.querySelector("button");
  if (!button) return;
  event.preventDefault();
  button.click();
});
