import { keep, recall } from "../storage.js";

// A tab goes back to its own seat unasked. The browser keeps the token too, to offer it after the tab was closed; but
// a second tab does not take the seat by itself, since it may be a second player's.

export function keepToken(code: string, token: string): void {
  keep(`seat/${code}`, token, "sessionStorage");
  keep(`seat/${code}`, token);
}

export function tabToken(code: string): string | undefined {
  return recall(`seat/${code}`, "sessionStorage");
}

export function browserToken(code: string): string | undefined {
  return recall(`seat/${code}`);
}

export function forgetToken(code: string, token: string): void {
  if (tabToken(code) === token) keep(`seat/${code}`, undefined, "sessionStorage");
  if (browserToken(code) === token) keep(`seat/${code}`, undefined);
}
