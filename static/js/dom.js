export const byId = (id) => document.getElementById(id);
export const find = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];

/** Run `act(element, event)` for an event on whatever matches the selector, now or after a swap. */
export function on(type, selector, act, options) {
  const hear = (event) => event.target.closest(selector) && act(event.target.closest(selector), event);
  document.addEventListener(type, hear, options);
}
