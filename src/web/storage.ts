const PREFIX = "monopoly-accept/";

/** The whole browser's storage, or this tab's. */
type StorageName = "localStorage" | "sessionStorage";

/** What is kept under a key. Browsers throw where storage is turned off. */
export function recall(key: string, storage: StorageName = "localStorage"): string | undefined {
  try {
    return window[storage].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The keys, of all that the whole browser keeps, that start so. */
export function keysStarting(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** Anything at all may be in the browser's storage, so what does not fit is left out. */
export function recalled<Value>(key: string, read: (data: never) => Value | undefined): Value | undefined {
  try {
    return read(JSON.parse(recall(key) ?? "") as never);
  } catch {
    return undefined;
  }
}

/** Calls the listener when another tab changes what is kept under a key, until the function that it returns is called. */
export function onKeptElsewhere(key: string, listener: () => void): () => void {
  const hear = (event: StorageEvent) => (event.key === PREFIX + key ? listener() : undefined);
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}

/** Keeps a text, or with `undefined` forgets it. `false` if storage is full or turned off. */
export function keep(key: string, text: string | undefined, storage: StorageName = "localStorage"): boolean {
  try {
    if (text === undefined) window[storage].removeItem(PREFIX + key);
    else window[storage].setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
