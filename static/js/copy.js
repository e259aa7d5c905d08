// Copy buttons: `data-copy` holds text, and `data-copy-link` a path (this page's, if empty).

const CONFIRM_MS = 1500;

/** Browsers withhold the clipboard API on plain HTTP, as under `serve --lan`. */
function copyBySelection(text, button) {
  const field = document.createElement("textarea");
  field.className = "hidden-visually";
  field.readOnly = true;
  field.value = text;
  button.after(field); // Anywhere else, selecting it would scroll the page.
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, button);
  }
}

for (const button of document.querySelectorAll("[data-copy], [data-copy-link]")) {
  const label = [...button.childNodes];
  button.hidden = false;
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    const text = button.dataset.copy ?? new URL(button.dataset.copyLink, location.href).href;
    if (await copy(text, button)) {
      button.textContent = "Copied";
      setTimeout(() => button.replaceChildren(...label), CONFIRM_MS);
    } else {
      prompt("Copy this:", text);
    }
    button.focus();
  });
}
