// Refuses an oversized file before it is sent, and says when one is being checked.

const input = document.querySelector("[data-max-bytes]");
const busy = document.querySelector("[data-busy]");

input.addEventListener("change", () => {
  const tooLarge = input.files[0]?.size > Number(input.dataset.maxBytes);
  input.setCustomValidity(tooLarge ? input.dataset.tooLarge : "");
  if (tooLarge) input.reportValidity();
});
input.form.addEventListener("submit", () => (busy.hidden = false));
addEventListener("pageshow", () => (busy.hidden = true));
