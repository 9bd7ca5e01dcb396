import { keep, recall } from "../storage.js";

// A tab goes back to its own seat unasked. The browser keeps the key too, to offer it after the tab was closed; but
// a second tab does not take the seat by itself, since it may be a second player's.

export function keepKey(code: string, key: string): void {
  keep(`seat/${code}`, key, "sessionStorage");
  keep(`seat/${code}`, key);
}

export function tabKey(code: string): string | undefined {
  return recall(`seat/${code}`, "sessionStorage");
}

export function browserKey(code: string): string | undefined {
  return recall(`seat/${code}`);
}

export function forgetKey(code: string, key: string): void {
  if (tabKey(code) === key) keep(`seat/${code}`, undefined, "sessionStorage");
  if (browserKey(code) === key) keep(`seat/${code}`, undefined);
}
