// The 13 × 13 grid. A stroke paints or clears cells at once, and is reported when it ends.

import { Roving } from "./roving.js";

const STEP = 6; // Pixels between the points of a drag that are tried, so that a quick one skips no cell.

export class RangeGrid {
  #cells;
  #onStroke;
  #roving;
  #stroke = null;
  #held = null;
  #dead = [];

  /** `onStroke` is given the classes that were touched, and whether they were painted or cleared. */
  constructor(element, onStroke) {
    this.#cells = [...element.querySelectorAll("button")];
    this.#onStroke = onStroke;
    this.#roving = new Roving(this.#cells, (from, to, { shiftKey }) => {
      if (shiftKey) this.#paint([from, to], true);
    });
    element.addEventListener("pointerdown", (event) => this.#press(element, event));
    element.addEventListener("pointermove", (event) => this.#drag(event));
    element.addEventListener("lostpointercapture", () => this.#release());
    // Keys and screen readers click without a pointer.
    element.addEventListener("click", ({ target, pointerType, detail }) => {
      if (!pointerType && !detail && this.#cells.includes(target)) this.#paint([target], !isPainted(target));
    });
  }

  get isPainting() {
    return this.#stroke !== null;
  }

  /** Show how much of each class is `held`, from 0 to 1, or else go back to what was last shown. */
  show(held = this.#held, dead = this.#dead) {
    [this.#held, this.#dead] = [held, dead];
    for (const cell of this.#cells) {
      const share = held ? held[cell.value] : 0;
      cell.disabled = share === undefined; // It is not in this deck.
      cell.setAttribute("aria-pressed", share > 0 && share < 1 ? "mixed" : share === 1);
      cell.classList.toggle("is-dead", dead.includes(cell.value));
    }
    this.#roving.refresh();
  }

  #press(element, { target, button, isPrimary, pointerId, clientX, clientY }) {
    if (button !== 0 || !isPrimary || !this.#cells.includes(target) || target.disabled) return;
    element.setPointerCapture(pointerId);
    this.#roving.rest(target);
    this.#stroke = { paints: !isPainted(target), cells: new Set(), x: clientX, y: clientY };
    this.#touch(target);
  }

  #drag({ isPrimary, clientX, clientY }) {
    if (!this.#stroke || !isPrimary) return;
    const { x, y } = this.#stroke;
    const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / STEP);
    for (let step = 1; step <= steps; step++) {
      this.#touch(document.elementFromPoint(x + ((clientX - x) * step) / steps, y + ((clientY - y) * step) / steps));
    }
    Object.assign(this.#stroke, { x: clientX, y: clientY });
  }

  #touch(cell) {
    if (!this.#cells.includes(cell) || cell.disabled) return;
    this.#stroke.cells.add(cell);
    cell.setAttribute("aria-pressed", this.#stroke.paints);
  }

  #release() {
    if (!this.#stroke) return;
    const { cells, paints } = this.#stroke;
    this.#stroke = null;
    this.#paint([...cells], paints);
  }

  #paint(cells, paints) {
    for (const cell of cells) cell.setAttribute("aria-pressed", paints);
    this.#onStroke(cells.map((cell) => cell.value), paints);
  }
}

function isPainted(cell) {
  return cell.getAttribute("aria-pressed") === "true";
}
