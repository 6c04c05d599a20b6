// Says why the app did not start. It comes first, and is written so that the oldest browser can read it.
function explainBootFailure(/** @type {ErrorEvent} */ event) {
  const place = document.querySelector("#splash > div:empty");
  const name = event.error && event.error.name;
  const isTooOld = !window.WebAssembly || ["CompileError", "LinkError", "SyntaxError"].indexOf(name) >= 0;
  if (!place || !(event.error || event.target instanceof HTMLScriptElement)) return;
  place.setAttribute("role", "alert");
  place.textContent = isTooOld
    ? "This browser is too old for Wayfare, which needs Chrome 111, Firefox 121, Safari 16.4 or later."
    : "Wayfare did not load. Check the connection, and reload the page.";
}
addEventListener("error", explainBootFailure, true);
