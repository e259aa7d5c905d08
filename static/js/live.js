// For a part of a page that htmx keeps refreshing: say when that fails, and keep the reader's place.

const offline = document.querySelector("[data-offline]");
const live = () => document.querySelector("[data-live]");
const within = (selector) => [...live().querySelectorAll(selector)];
const FOCUSABLE = "a, button, summary, [tabindex]";
let place;

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  offline.hidden = Boolean(detail.successful);
  live().classList.toggle("is-stale", !detail.successful);
});

document.addEventListener("htmx:beforeSwap", () => {
  place = { focus: within(FOCUSABLE).indexOf(document.activeElement), open: within("details").map((it) => it.open) };
});

document.addEventListener("htmx:afterSwap", () => {
  within("details").forEach((fold, at) => (fold.open = Boolean(place.open[at])));
  within(FOCUSABLE)[place.focus]?.focus({ preventScroll: true });
});
