// The buttons, the scrubber and the keys.

const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last", w: "war", " ": "play", "?": "help" };

export function connectControls(root, player, last) {
  const help = root.querySelector("[data-keys]");
  const actions = {
    first: () => player.seek(0),
    previous: () => player.seek(player.round - 1),
    next: () => player.step(),
    last: () => player.seek(last),
    war: () => player.nextWar(),
    play: () => player.toggle(),
    help: () => help.showModal(),
  };

  root.addEventListener("click", (event) => {
    const control = event.target.closest("[data-control], [data-go]");
    if (!control || hasModifier(event) || event.shiftKey) return;
    event.preventDefault();
    if (control.dataset.go) player.seek(Number(control.dataset.go));
    else actions[control.dataset.control]();
  });

  // Someone who clicked a button did not choose to leave the focus there, so Space still plays.
  let isPointing = false;
  document.addEventListener("pointerdown", () => (isPointing = true));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") isPointing = false;
    const action = actions[KEYS[event.key] ?? KEYS[event.key.toLowerCase()]];
    if (!action || help.open || hasModifier(event) || ownsKey(event, isPointing)) return;
    event.preventDefault();
    action();
  });

  const scrubber = root.querySelector("[data-scrubber]");
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));

  const speed = root.querySelector("[data-speed]");
  player.speed = Number(speed.value);
  speed.addEventListener("change", () => (player.speed = Number(speed.value)));

  for (const control of root.querySelectorAll("[data-needs-script]")) control.hidden = false;
}

function hasModifier(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Whether the focused element has a use of its own for the key. The speeds keep ↑, ↓ and Enter. */
function ownsKey({ target, key }, isPointing) {
  if (target.matches("input:not([type=range]), textarea, [contenteditable], .scrolls")) return true;
  return key === " " && !isPointing && target.matches("button, summary");
}
