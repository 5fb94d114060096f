// Fetches and compiles the app.
/* exported download, hasWebGl */

/** A download that brings nothing for this long has lost its network. */
const stallMs = 20000;

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  const extension = context && context.getExtension("WEBGL_lose_context");
  if (extension)
    extension.loseContext();
  return context !== null;
}

/** @param {(share: number) => void} progressed */
async function fetchApp(progressed) {
  const request = new AbortController();
  let stall = setTimeout(() => request.abort(), stallMs);
  const response = await fetch(bundle.app, { signal: request.signal });
  // Only a copy is counted. The browser keeps compiled code only for the response itself.
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body).getReader();
  const count = async () => {
    let bytes = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(stall);
      stall = setTimeout(() => request.abort(), stallMs);
      bytes += piece.value.length;
      progressed(bytes / bundle.appBytes);
    }
    clearTimeout(stall);
  };
  return (await Promise.all([WebAssembly.compileStreaming(response), count()]))[0];
}

function awaitLoader() {
  return new Promise((resolve, reject) => {
    element("loader").onload = resolve;
    element("loader").onerror = reject;
    if (typeof conquer_entry === "function")
      resolve(null);
  });
}

/** @param {(share: number) => void} progressed */
async function download(progressed) {
  return (await Promise.all([fetchApp(progressed), awaitLoader()]))[0];
}
