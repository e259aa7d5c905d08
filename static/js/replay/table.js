// Draws frames on the table that the server rendered.

import { cardElement } from "../cards.js";

export class Table {
  #last;

  constructor(element, last) {
    this.element = element;
    this.#last = last;
    this.small = element.classList.contains("table-crowded");
    this.seats = [...element.querySelectorAll("[data-seat]")].map((seat) => ({
      element: seat,
      plays: seat.querySelector("[data-plays]"),
      pile: seat.querySelector("[data-pile]"),
      won: seat.querySelector("[data-won]"),
    }));
  }

  part(name) {
    return this.element.querySelector(`[data-${name}]`);
  }

  /** Show the table as it stands at the end of a round. */
  show(frame) {
    this.showCounts(frame);
    this.showVerdict(frame);
    this.seats.forEach((seat, index) => {
      seat.plays.replaceChildren(...frame.seats[index].plays.map((play) => cardElement(play, this)));
    });
  }

  /** Clear the table for a round that is about to be played out. */
  begin(frame, previous) {
    this.showCounts(previous);
    this.showVerdict({ number: frame.number, sentence: "", winner: null, marked: [] });
    for (const seat of this.seats) seat.plays.replaceChildren();
  }

  showVerdict({ number, sentence, winner, marked }) {
    const round = `Round ${number.toLocaleString("en")} of ${this.#last.toLocaleString("en")}`;
    this.part("round-number").textContent = number ? round : "The deal";
    this.part("sentence").textContent = sentence;
    this.part("game-over").hidden = !sentence || number !== this.#last;
    this.seats.forEach((seat, index) => {
      seat.element.classList.toggle("is-winner", marked.includes(index + 1));
      seat.plays.classList.toggle("took-round", index + 1 === winner);
    });
  }

  showCounts(frame) {
    this.seats.forEach((seat, index) => {
      const state = frame.seats[index];
      seat.element.classList.toggle("is-out", state.out);
      setCount(seat.pile, state.pile);
      if (seat.won) setCount(seat.won, state.won);
    });
    this.part("carried-area").hidden = !frame.carried.length;
    this.part("carried").replaceChildren(...frame.carried.map((card) => cardElement(card, { small: true })));
  }

  /** Add one card to a seat's plays, off its pile. */
  lay(seat, play) {
    const card = cardElement(play, this);
    seat.plays.append(card);
    setCount(seat.pile, Number(seat.pile.querySelector("b").textContent) - 1);
    return card;
  }

  announce({ number, sentence }) {
    const ending = number === this.#last ? ` ${this.part("game-over").textContent}` : "";
    this.part("announcer").textContent = `${number ? `Round ${number}` : "The deal"}. ${sentence}${ending}`;
  }
}

function setCount(pile, count) {
  pile.querySelector("b").textContent = count;
  pile.classList.toggle("is-empty", count === 0);
}
