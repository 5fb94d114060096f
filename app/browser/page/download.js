// Fetches, unpacks and compiles the app.
/* exported download, fetchSkin, hasWebGl */

/** A download that brings nothing for this long has lost its network. */
const stallMs = 20000;

/** Aborts a download unless it is renewed as each piece arrives. */
class StallGuard {
  constructor() {
    this.request = new AbortController();
    this.signal = this.request.signal;
    this.timer = 0;
    this.renew();
  }

  renew() {
    this.end();
    this.timer = setTimeout(() => this.request.abort(), stallMs);
  }

  end() {
    clearTimeout(this.timer);
  }

  /** @param {Response} response @param {(piece: Uint8Array) => void} take */
  async read(response, take) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      this.renew();
      take(piece.value);
    }
    this.end();
  }
}

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  const extension = context && context.getExtension("WEBGL_lose_context");
  if (extension)
    extension.loseContext();
  return context !== null;
}

/** Brotli's own decoder, built for WebAssembly. */
class Unpacker {
  /** @param {Brotli} brotli @param {number} size Of all that will come out. */
  constructor(brotli, size) {
    this.brotli = brotli;
    this.state = brotli.BrotliDecoderCreateInstance(0, 0, 0);
    this.input = new Uint8Array(brotli.memory.buffer, brotli.malloc(1 << 16), 1 << 16);
    this.output = new Uint8Array(brotli.memory.buffer, brotli.malloc(size), size);
    // The decoder counts down and moves on: the bytes left and the place, for input and for output.
    this.cursors = new Uint32Array(brotli.memory.buffer, brotli.malloc(16), 4);
    this.cursors.set([0, 0, size, this.output.byteOffset]);
  }

  /** How much of the output is there. */
  length() {
    return this.output.length - this.cursors[2];
  }

  /** Gives the output that these bytes add.
   *  @param {Uint8Array} bytes */
  add(bytes) {
    const before = this.length();
    const at = this.cursors.byteOffset;
    for (let start = 0; start < bytes.length; start += this.input.length) {
      const piece = bytes.subarray(start, start + this.input.length);
      this.input.set(piece);
      this.cursors.set([piece.length, this.input.byteOffset]);
      if (!this.brotli.BrotliDecoderDecompressStream(this.state, at, at + 4, at + 8, at + 12, 0))
        throw new Error("The app is damaged.");
    }
    return this.output.slice(before, this.length());
  }
}

/** @param {(share: number) => void} progressed */
async function fetchApp(progressed) {
  const guard = new StallGuard();
  const signal = guard.signal;
  const [response, decoder] = await Promise.all([fetch(bundle.app, { signal }),
    WebAssembly.instantiateStreaming(fetch(bundle.decoder, { signal }))]);
  const unpacker = new Unpacker(/** @type {any} */ (decoder.instance.exports), bundle.appBytes);
  // The browser checks and compiles each piece while the next is on its way.
  const unpacked = new ReadableStream({
    async start(stream) {
      await guard.read(response, piece => {
        stream.enqueue(unpacker.add(piece));
        progressed(unpacker.length() / bundle.appBytes);
      });
      if (unpacker.length() < bundle.appBytes)
        throw new Error("The app is cut short.");
      stream.close();
    }
  });
  return WebAssembly.compileStreaming(
    new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

/** The host's tokens and pictures, if it has any. Without them the app has its usual look. */
async function fetchSkin() {
  const path = document.body.dataset.skin;
  if (!path)
    return "";
  const guard = new StallGuard();
  try {
    const response = await fetch(path, { signal: guard.signal });
    /** @type {Uint8Array[]} */
    const pieces = [];
    await guard.read(response, piece => pieces.push(piece));
    return response.ok ? new Uint8Array(await new Blob(pieces).arrayBuffer()) : "";
  } catch (failure) {
    console.warn(failure);
    return "";
  }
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
