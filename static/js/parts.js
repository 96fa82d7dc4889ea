// hx-swap="parts": each top-level element of an answer is morphed into the page's element with
// the same id. Morphing keeps the elements themselves, so focus, scroll and a drag all carry on.
// A part that is new names its place with data-prepend-to.

const BROWSERS_OWN = { tabindex: '[role="gridcell"], [data-box]', value: "[data-box]", open: "details, dialog" };

const callbacks = {
  beforeAttributeUpdated: (name, element) =>
    !(Object.hasOwn(BROWSERS_OWN, name) && element.matches(BROWSERS_OWN[name])),
};

function place(part) {
  const { id, dataset } = part;
  const existing = id && document.getElementById(id);
  // Only for a field: ignoreActiveValue also freezes the text of whatever has the focus.
  const ignoreActiveValue = document.activeElement.matches("input, textarea");
  if (existing) Idiomorph.morph(existing, part, { callbacks, ignoreActiveValue });
  else if (dataset.prependTo) document.getElementById(dataset.prependTo)?.prepend(part);
  return existing || part;
}

htmx.defineExtension("parts", {
  handleSwap: (style, _target, fragment) => style === "parts" && [...fragment.children].map(place),
});
