// The card component for scripts: the same markup as the `card` template tag.

const SVG = "http://www.w3.org/2000/svg";

/** Draw a card that the server has described as `{card, name, face}`. */
export function cardElement({ card, name, face }, { small = false } = {}) {
  const down = face === "down";
  const element = document.createElementNS(SVG, "svg");
  element.setAttribute("class", "card");
  element.setAttribute("viewBox", "0 0 100 140");
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", down ? `${name}, face down` : name);
  element.dataset.card = card;
  const picture = document.createElementNS(SVG, "use");
  const symbol = down ? "back" : card + (small ? "-small" : "");
  picture.setAttribute("href", `${document.body.dataset.sprite}#${symbol}`);
  element.append(picture);
  return element;
}
