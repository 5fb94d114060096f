// What the page's scripts are given, for the type checker.

/** Written by packaging/web/pack. */
declare const bundle: {
  app: string;
  appBytes: number;
  loader: string;
  sounds: string;
  /** The name and length of each WAV file in `sounds`, in order. */
  soundBytes: [string, number][];
  translations: Record<string, Record<string, string>>;
};

type Value = boolean | number | string | Uint8Array;
/** Sends an event to the app. See app/browser/page.h. */
type Tell = (event: string, ...values: Value[]) => void;

interface App {
  tell(event: string, values: Value[]): void;
}

/** Emscripten's loader, which runs `main` before it resolves. */
declare function conquer_entry(options: object): Promise<App>;
