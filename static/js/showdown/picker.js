// The 52-card picker. A tap puts a card in the next free place, or takes a used one back.

const JOKER = "JOKER";
const MAX_JOKERS = 4;
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

export class Picker {
  #fields;
  #buttons;
  #status;

  constructor(element, fields) {
    this.#fields = fields;
    this.#buttons = [...element.querySelectorAll("button")];
    this.#status = element.querySelector("#picker-status");
    for (const button of this.#buttons) {
      button.addEventListener("click", () => this.#tap(button.value));
      button.addEventListener("keydown", (event) => this.#move(button, event));
    }
    this.#rest(this.#buttons[0]);
    element.hidden = false;
  }

  /** Grey out the used cards, and point at the field that is next. */
  refresh() {
    const { next, all, variant } = this.#fields;
    for (const button of this.#buttons) {
      const used = Boolean(this.#holderOf(button.value));
      button.setAttribute("aria-pressed", used);
      button.disabled = !used && Number(button.dataset.rank) < variant.lowest;
    }
    if (this.#buttons.some((button) => button.disabled && button.tabIndex === 0)) this.#rest(this.#buttons[0]);
    for (const field of all) field.classList.toggle("is-next", field === next);
    const status = next ? `Tap to add to: ${next.labels[0].textContent}` : "All full. Tap a used card to take it back.";
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }

  /** The field that a tap would take the card back from. Jokers are added until all are in use. */
  #holderOf(code) {
    const { all, next } = this.#fields;
    const jokers = all.flatMap((field) => this.#fields.cardsIn(field)).filter((card) => card === JOKER);
    return code === JOKER && next && jokers.length < MAX_JOKERS ? undefined : this.#fields.holderOf(code);
  }

  async #tap(code) {
    await this.#fields.settled();
    const holder = this.#holderOf(code);
    const field = holder ?? this.#fields.next;
    if (!field) return;
    if ("unreadable" in field.dataset) {
      field.focus(); // Rewriting it would lose the part that was not understood.
      return;
    }
    const held = this.#fields.cardsIn(field);
    const cards = holder ? held.filter((_, place) => place !== held.lastIndexOf(code)) : [...held, code];
    field.dataset.cards = cards.join(" ");
    field.value = cards.map((card) => this.#buttons.find((button) => button.value === card).dataset.face).join(" ");
    this.refresh();
  }

  /** Arrows move within the grid, so that it is one stop for the Tab key, not 52. */
  #move(button, event) {
    const step = ARROW_STEPS[event.key];
    const target = step && this.#buttons[this.#buttons.indexOf(button) + step];
    if (!target || target.disabled || !target.offsetParent) return;
    event.preventDefault();
    this.#rest(target);
    target.focus();
  }

  #rest(chosen) {
    for (const button of this.#buttons) button.tabIndex = button === chosen ? 0 : -1;
  }
}
