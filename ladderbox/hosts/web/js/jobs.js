/**
 * The seam for jobs: Web Workers, each of which runs `job-worker.js`.
 *
 * A busy worker reads no messages, and memory can be shared with it only if the server sends special headers.
 * Ending it would throw away a Python that took seconds to start. So each job comes with a ticket: the address
 * of an empty blob. The worker reads that as it goes, and to stop the job the page revokes it.
 */

export class Jobs {
  cores = navigator.hardwareConcurrency || 1;
  /** @type {Map<number, Worker>} */
  #workers = new Map();
  /** @type {Map<number, string>} The ticket of each worker's job. */
  #tickets = new Map();
  /** @type {import("./events.js").JobEvents | undefined} */
  #events;

  /** @param {import("./events.js").JobEvents} events */
  reportTo(events) {
    this.#events = events;
    // Chromium can crash if it keeps a page for the Back button with these workers still in it.
    window.addEventListener("pagehide", () => {
      for (const [number, worker] of this.#workers) {
        worker.terminate();
        this.stop(number);
      }
      this.#workers.clear();
    });
    window.addEventListener("pageshow", ({ persisted }) => persisted && events.all_ended());
  }

  /** @param {number} number */
  start(number) {
    const worker = new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });
    this.#workers.set(number, worker);
    worker.onmessage = ({ data }) => {
      this.stop(number);
      if (data === "started") this.#events?.started(number);
      else this.#events?.finished(number, data);
    };
    worker.onerror = () => {
      worker.terminate();
      if (this.#workers.delete(number)) this.#events?.failed(number);
    };
  }

  /** @type {(number: number, job: import("./events.js").Bytes) => void} */
  run(number, job) {
    const ticket = URL.createObjectURL(new Blob());
    this.#tickets.set(number, ticket);
    this.#workers.get(number)?.postMessage({ job: job.toJs(), ticket });
  }

  /** @param {number} number */
  stop(number) {
    const ticket = this.#tickets.get(number);
    if (ticket) URL.revokeObjectURL(ticket);
    this.#tickets.delete(number);
  }
}
