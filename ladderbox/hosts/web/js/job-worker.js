/** A Web Worker. It starts a Python of its own, and hands `job_runner.py` each job that `jobs.js` sends. */

import { loadPython } from "./runtime.js";

// The page hears of an error, but would not hear of a promise that is rejected.
serve().catch(reportError);

async function serve() {
  const runner = (await loadPython()).pyimport("ladderbox.hosts.web.job_runner");
  runner.warm_up();
  self.onmessage = ({ data: { job, ticket } }) => {
    const outcome = runner.run(job, () => isValid(ticket));
    postMessage(outcome.toJs());
    outcome.destroy();
  };
  postMessage("started");
}

/**
 * Say whether a job's ticket can still be read. This waits for the answer, as a worker may.
 * @param {string} ticket
 */
function isValid(ticket) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", ticket, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
