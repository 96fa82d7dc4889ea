// Draws a chain link by link, and lets the number keys answer an exercise.

const worked = document.querySelector("[data-worked]");
const sentences = [...document.querySelectorAll(".links li")];
const button = (name) => worked.querySelector(`[data-step="${name}"]`);
let shown = 0; // The links drawn so far. With 0, the whole argument is on show.

function show(count) {
  shown = count > sentences.length ? 0 : count;
  worked.classList.toggle("is-stepping", shown > 0);
  worked.querySelectorAll(".link").forEach((link, index) => {
    link.classList.toggle("later", shown > 0 && index >= shown);
    for (const part of [link, sentences[index]]) part.classList.toggle("latest", index + 1 === shown);
  });
  button("first").hidden = shown > 0;
  button("back").hidden = button("next").hidden = !shown;
  if (document.activeElement.hidden || document.activeElement === document.body) {
    button(shown ? "next" : "first").focus();
  }
}

worked?.addEventListener("click", ({ target }) => {
  const step = target.closest("[data-step]")?.dataset.step;
  if (step) show(shown + (step === "back" ? -1 : 1));
});

document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey) return;
  [...document.querySelectorAll(".answers button")].find(({ value }) => value === key)?.click();
});
