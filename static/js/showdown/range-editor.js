// Keeps one hand's text, the grid and the slider in step. The server reads and writes the range.

import { RangeGrid } from "./range-grid.js";

const UNREACHABLE = "The site cannot be reached, so the grid may not match the text.";

export class RangeEditor {
  #element;
  #fields;
  #grid;
  #seat;
  #slider;
  #status;
  #queue = Promise.resolve();
  #waiting = 0;

  constructor(element, fields) {
    this.#element = element;
    this.#fields = fields;
    this.#seat = element.querySelector("select");
    this.#slider = element.querySelector("[type=range]");
    this.#status = element.querySelector(".range-status");
    this.#grid = new RangeGrid(element.querySelector(".range-grid"), (classes, paints) => {
      this.#ask({ [paints ? "paint" : "clear"]: classes.join(" ") });
    });
    this.#seat.addEventListener("change", () => this.open(this.#field));
    this.#slider.addEventListener("input", () => this.#slide());
  }

  get isOpen() {
    return !this.#element.hidden;
  }

  /** Whether a stroke has still to reach the text. */
  get isBusy() {
    return this.#waiting > 0;
  }

  get #field() {
    return this.#fields.hands.find((field) => field.name === this.#seat.value);
  }

  /** Show a hand on the grid: the one given, else the last one shown. */
  open(field = this.#field ?? this.#fields.hands.at(-1)) {
    const { hands } = this.#fields;
    this.#seat.replaceChildren(...hands.map((hand) => new Option(this.#fields.nameOf(hand), hand.name)));
    this.#seat.value = field.name;
    for (const other of this.#fields.all) other.classList.toggle("is-next", other === field);
    this.#element.hidden = false;
    this.#ask();
  }

  close() {
    this.#element.hidden = true;
  }

  focus() {
    this.#element.querySelector('.range-grid [tabindex="0"]').focus({ preventScroll: true });
  }

  /** Wait until every stroke has reached the text. */
  async settled() {
    while (this.isBusy) await this.#queue;
  }

  #slide() {
    const percent = this.#slider.valueAsNumber;
    this.#element.querySelector("output").value = percent;
    this.#write(this.#field, percent ? `${percent}%` : "");
    this.#ask();
  }

  #write(field, text) {
    field.value = text;
    this.#fields.note(field, { cards: [], readable: !text, range: Boolean(text) });
  }

  /** Requests go one at a time, since each stroke builds on the text that the last one left. */
  #ask(stroke) {
    const field = this.#field;
    this.#waiting++;
    this.#queue = this.#queue.then(async () => {
      // With more to come, a plain reading would be out of date before it was shown.
      const answer = stroke || this.#waiting === 1 ? await this.#send(field, stroke) : null;
      if (--this.#waiting === 0 && answer && !this.#grid.isPainting) this.#show(answer, field.value);
    });
  }

  async #send(field, stroke) {
    const text = field.value;
    const query = new URLSearchParams([...this.#fields.entries, ...Object.entries({ into: field.name, ...stroke })]);
    try {
      const answer = await (await fetch(`${this.#element.dataset.read}?${query}`)).json();
      // Anything typed meanwhile is newer than the stroke.
      if (stroke && !answer.problem && field.value === text) this.#write(field, answer.text);
      return answer;
    } catch {
      return { problem: UNREACHABLE };
    }
  }

  #show({ problem, held, dead, percent, status }, text) {
    this.#status.textContent = problem ?? status;
    this.#status.classList.toggle("is-problem", Boolean(problem));
    this.#grid.show(held, dead);
    // Whole classes only come near a percentage, and the slider must not jump from under a finger.
    if (problem || text === `${this.#slider.value}%`) return;
    this.#slider.value = this.#element.querySelector("output").value = percent;
  }
}
