// Arrows move within a grid of buttons, thirteen wide, so that it is one stop for the Tab key.

const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

export class Roving {
  #buttons;

  /** `onMove` is given the button that was left, the one that was reached, and the key's event. */
  constructor(buttons, onMove = () => {}) {
    this.#buttons = buttons;
    for (const [place, button] of buttons.entries()) {
      button.addEventListener("keydown", (event) => {
        const target = buttons[place + ARROW_STEPS[event.key]];
        if (!target || target.disabled || !target.offsetParent) return;
        event.preventDefault();
        this.rest(target);
        target.focus();
        onMove(button, target, event);
      });
    }
    this.rest(buttons[0]);
  }

  /** Make one button the stop. */
  rest(chosen) {
    for (const button of this.#buttons) button.tabIndex = button === chosen ? 0 : -1;
  }

  /** Go back to the first button if the stop has been disabled. */
  refresh() {
    if (this.#buttons.some((button) => button.disabled && button.tabIndex === 0)) this.rest(this.#buttons[0]);
  }
}
