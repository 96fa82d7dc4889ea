// The connection can still drop just after reach.js has found the site. So as a list or a puzzle is
// posted, it goes into the page's place in the history, and Back from the error page brings it back.

const MARK = "#typed";
// A table of rows is mostly the answer to a post, and Back can't ask for that again.
const firstBox = document.querySelector("[data-reach-first] :is(textarea, [data-box])");
const form = document.querySelector(".draft") ? null : firstBox?.form;
const boxes = form?.querySelectorAll("textarea, input[type=text], [data-box]") ?? [];

for (const box of boxes) box.value = history.state?.typed?.[box.name] ?? box.value;
if (history.state?.typed?.words) form?.elements.words?.closest("details")?.setAttribute("open", "");

const typed = () => Object.fromEntries([...boxes].map((box) => [box.name, box.value]));
// A form that came back with a question is asked for afresh by Reload, or by Back from a later page.
if (form && "posted" in document.body.dataset) history.replaceState({ typed: typed() }, "");

window.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target !== form) return;
  // The two addresses must differ, or a failed post would take the page's place.
  form.action = form.action.split("#")[0];
  history.replaceState({ typed: typed() }, "", (form.dataset.query ?? "") + MARK);
});
