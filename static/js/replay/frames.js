// Fetches the server's frames a batch at a time, so a long game opens as fast as a short one.

export class Frames {
  #batches = new Map();
  #size;

  constructor(last, batchSize) {
    this.last = last;
    this.#size = batchSize;
  }

  /** The frame of one round. The next batch is fetched before playing reaches it. */
  async at(number) {
    const batch = Math.floor(number / this.#size);
    const frames = await this.#load(batch);
    const ahead = Math.floor(Math.min(number + this.#size / 2, this.last) / this.#size);
    this.#load(ahead).catch(() => {});
    return frames[number % this.#size];
  }

  /** The frames of up to `count` rounds that end with `number`. */
  upTo(number, count) {
    const first = Math.max(0, number + 1 - count);
    return Promise.all(Array.from({ length: number + 1 - first }, (_, offset) => this.at(first + offset)));
  }

  #load(batch) {
    if (!this.#batches.has(batch)) {
      const loading = this.#fetch(batch * this.#size);
      loading.catch(() => this.#batches.delete(batch));
      this.#batches.set(batch, loading);
    }
    return this.#batches.get(batch);
  }

  async #fetch(start) {
    const url = new URL(`rounds${location.search}`, location.href);
    url.searchParams.delete("round");
    url.searchParams.set("start", start);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    return (await response.json()).frames;
  }
}
