// The remark on the list that was chosen for her no longer holds once she chooses her own.
document.addEventListener("change", (event) => {
  if (event.target.name.endsWith("word_list")) document.getElementById("moved-on")?.remove();
});

// Enter in a box presses the button of its own card, and not just the form's first.

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  const button = event.target.closest("[data-has-button]")?.querySelector("button");
  if (!button) return;
  event.preventDefault();
  button.click();
});
