/** Runs each channel's jobs one at a time, in the order they came. No channel waits for another. */
export class ChannelQueue {
  readonly #tails = new Map<string, Promise<unknown>>();

  run<T>(channelId: string, job: () => Promise<T>): Promise<T> {
    const result = (this.#tails.get(channelId) ?? Promise.resolve()).then(job);
    const tail = result
      .catch(() => {})
      .then(() => {
        if (this.#tails.get(channelId) === tail) this.#tails.delete(channelId);
      });
    this.#tails.set(channelId, tail);
    return result;
  }
}
