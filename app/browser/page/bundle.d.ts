// What the page's scripts are given, for the type checker.

/** Written by packaging/web/pack. */
declare const bundle: {
  /** Packed with Brotli. `appBytes` is its size once `decoder` has unpacked it. */
  app: string;
  appBytes: number;
  decoder: string;
  loader: string;
  sounds: string;
  /** The name and length of each WAV file in `sounds`, in order. */
  soundBytes: [string, number][];
  /** By name, the path of each world's music. */
  music: Record<string, string>;
  translations: Record<string, Record<string, string>>;
};

type Value = boolean | number | string | Uint8Array;
/** Sends an event to the app. See app/browser/page.h. */
type Tell = (event: string, ...values: Value[]) => void;

interface Brotli {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  BrotliDecoderCreateInstance(allocate: 0, free: 0, opaque: 0): number;
  BrotliDecoderDecompressStream(...pointers: number[]): number;
}

interface App {
  tell(event: string, values: Value[]): void;
}

/** Emscripten's loader, which runs `main` before it resolves. */
declare function conquer_entry(options: object): Promise<App>;
