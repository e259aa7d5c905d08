// The graphs: switching between them, fetching the chances, and covering the rounds not yet played.

const WORKING = "Working out the chances…";
const STILL_WORKING = "Still working. The first time after Cardsite is installed, it compiles the code that counts them.";
const FAILED = "The chances could not be loaded. Press “Chance to win” to try again.";
const PATIENCE_MS = 4000;

export class Graphs {
  #root;
  #player;
  #last;
  #furthest;
  #standings = [];
  #isFetched = false;

  constructor(root, player, last) {
    this.#root = root;
    this.#player = player;
    this.#last = last;
    this.#furthest = player.round;
    this.result = document.querySelector("[data-result]");
    this.result.addEventListener("toggle", () => this.#draw());
    player.addEventListener("move", () => this.#moveCursors());
    player.addEventListener("shown", () => {
      this.#furthest = Math.max(this.#furthest, player.shown);
      this.#draw();
    });
    root.addEventListener("click", (event) => this.#click(event));
    root.classList.add("is-seekable");
    this.#draw();
  }

  #click(event) {
    const tab = event.target.closest("[data-graph]");
    const plot = event.target.closest(".plot > svg");
    if (tab && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      this.#show(tab);
    } else if (plot) {
      const { left, width } = plot.getBoundingClientRect();
      this.#player.seek(Math.round(((event.clientX - left) / width) * this.#last));
    }
  }

  #show(tab) {
    for (const other of this.#all("[data-graph]")) other.ariaCurrent = other === tab ? "true" : null;
    for (const panel of this.#all("[data-panel]")) panel.hidden = panel.dataset.panel !== tab.dataset.graph;
    if (tab.dataset.graph === "chances" && !this.#isFetched) this.#fetchChances(tab.href);
  }

  async #fetchChances(address) {
    const waiting = this.#root.querySelector("[data-waiting]");
    const slow = setTimeout(() => (waiting.textContent = STILL_WORKING), PATIENCE_MS);
    this.#isFetched = true;
    waiting.textContent = WORKING;
    try {
      const response = await fetch(address);
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const chances = page.querySelector("[data-chances]");
      this.#standings = JSON.parse(chances.querySelector("script").textContent);
      waiting.replaceWith(chances);
      this.#draw();
    } catch {
      this.#isFetched = false;
      waiting.textContent = FAILED;
    } finally {
      clearTimeout(slow);
    }
  }

  #moveCursors() {
    const place = `${(100 * this.#player.round) / this.#last}%`;
    for (const cursor of this.#all(".cursor")) ["x1", "x2"].forEach((end) => cursor.setAttribute(end, place));
  }

  #draw() {
    const known = this.result.open ? this.#last : this.#furthest;
    const edge = (100 * known) / this.#last;
    const isWhole = known === this.#last;
    for (const veil of this.#all(".veil")) veil.setAttribute("d", isWhole ? "" : `M${edge} -4H102V103H${edge}Z`);
    for (const swing of this.#all("[data-swing]")) swing.hidden = Number(swing.dataset.swing) > known;
    for (const standing of this.#all("[data-standing]")) {
      standing.textContent = this.#standings.findLast(([round]) => round <= this.#player.shown)[1];
    }
    this.#root.querySelector(".veil-note").hidden = isWhole;
    this.#moveCursors();
  }

  #all(selector) {
    return this.#root.querySelectorAll(selector);
  }
}
