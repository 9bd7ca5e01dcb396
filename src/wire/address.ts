import { RoomError } from "./errors.js";

/** Codes leave out 0, 1, I, L and O, which people mix up. */
export const CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
export const CODE_LENGTH = 8;

/** The code in a room's link or path, or in what somebody typed, whatever its case, spaces and hyphens. */
export function roomCodeIn(text: string): string | undefined {
  const last = /([^/]*)\/?$/.exec(text.trim().replace(/[?#].*/s, ""))?.[1] ?? "";
  const code = last.replace(/[\s-]/g, "").toUpperCase();
  return code.length === CODE_LENGTH && Array.from(code).every((letter) => CODE_LETTERS.includes(letter))
    ? code
    : undefined;
}

/** A server's address or a room's link as a web address. People leave out the `http://`. */
export function webAddress(text: string): URL {
  const address = text.trim().replace(/^ws(s?:\/\/)/i, "http$1");
  try {
    const url = new URL(address.includes("://") ? address : `http://${address}`);
    if (url.protocol === "http:" || url.protocol === "https:") return url;
  } catch {
    // It is reported below.
  }
  throw new RoomError("unreachable", `${JSON.stringify(text)} is not a web address.`);
}

/** A proxy's folder is often written without its last slash. A file, a room or the socket lies within the folder. */
export function serverAddress(text: string): URL {
  const url = webAddress(text);
  const last = url.pathname.slice(url.pathname.lastIndexOf("/") + 1);
  const isWithin = last === "" || last === "ws" || last.includes(".") || roomCodeIn(last) === last;
  if (!isWithin) url.pathname += "/";
  return url;
}

/** The socket lies beside the page, so a proxy can put both under any path. */
export function socketAddress(page: URL): string {
  return new URL("ws", page).href.replace(/^http/, "ws");
}
