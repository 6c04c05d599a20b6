// The page's side of the service worker: says when the app will open offline, and offers updates.
// Bind it only under the `page` feature: wasm-bindgen cannot build the worker with a module in it.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isTakingUpdate = false;

/**
 * Starts keeping the app for offline use. Call it once the page is usable, so that the downloads
 * do not compete with the page's own. Where service workers are missing or blocked it does nothing.
 * @param {() => void} onReady called once, when every file is cached
 * @param {() => void} onUpdate called when a newer release is there to take, perhaps more than once
 */
export function keepOffline(onReady, onUpdate) {
  // Only a release carries a policy; a development build must never be cached.
  const isRelease = document.querySelector('meta[http-equiv="Content-Security-Policy"]');
  if (isRelease) register(onReady, onUpdate).catch(ignore);
}

/** Switches to the newer release and reloads this tab, and no other. */
export function takeUpdate() {
  if (isTakingUpdate) return;
  isTakingUpdate = true;
  const waiting = registration?.waiting;
  if (!waiting) {
    // Another tab has already made the switch.
    location.reload();
    return;
  }
  waiting.addEventListener("statechange", () => {
    if (waiting.state === "activated" || waiting.state === "redundant") location.reload();
  });
  waiting.postMessage("take-over");
}

/**
 * @param {() => void} onReady
 * @param {() => void} onUpdate
 */
async function register(onReady, onUpdate) {
  let isReady = false;

  // Registering each time also retries a first install that the network cut short.
  async function check() {
    const current = await navigator.serviceWorker.register("service-worker.js");
    if (current !== registration) {
      registration = current;
      current.addEventListener("updatefound", () => follow(current, current.installing));
      follow(current, current.installing ?? current.waiting ?? current.active);
    }
    if (current.active) {
      if (navigator.onLine) current.update().catch(ignore);
      await confirmReady(current.active);
    }
  }

  /**
   * @param {ServiceWorkerRegistration} current
   * @param {ServiceWorker | null} worker
   */
  function follow(current, worker) {
    if (!worker) return;
    const report = () => {
      // The very first worker also passes through "installed", but it replaces nothing.
      if (worker.state === "installed" && current.active && current.active !== worker) onUpdate();
      if (worker.state === "activated") confirmReady(worker).catch(ignore);
    };
    worker.addEventListener("statechange", report);
    if (worker.state === "installed") report();
  }

  /** @param {ServiceWorker} worker */
  async function confirmReady(worker) {
    if (!(await fillCache(worker)) || isReady) return;
    isReady = true;
    onReady();
  }

  const checkIfVisible = () => {
    if (document.visibilityState === "visible") check().catch(ignore);
  };
  document.addEventListener("visibilitychange", checkIfVisible);
  addEventListener("online", checkIfVisible);
  await check();
}

/**
 * Has the worker fetch whatever its cache lacks.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>} whether the cache is now whole
 */
function fillCache(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage("fill-cache", [port2]);
  });
}

// Being offline or without a service worker is no fault: the app runs, and the next check retries.
function ignore() {}
