// Stands in for the service worker in development builds. It caches nothing, and it displaces the
// worker of any release once served at the same address, which would otherwise hide every edit.

const standIn = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function stepAside() {
  await standIn.registration.unregister();
  // Only tabs that the displaced worker controlled are listed, and they show the stale release.
  const tabs = await standIn.clients.matchAll({ type: "window" });
  // Going to the same address with a fragment would not load the page again.
  for (const tab of tabs) tab.navigate(tab.url.split("#")[0]).catch(() => {});
}

standIn.addEventListener("install", () => standIn.skipWaiting());
standIn.addEventListener("activate", (event) => event.waitUntil(stepAside()));
