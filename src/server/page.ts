import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { roomCodeIn } from "../table/remote/address.js";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".ico": "image/x-icon",
};

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Cross-Origin-Resource-Policy": "same-origin",
  // A room's link is what lets people in.
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-cache",
};

export function pathOf({ url = "" }: IncomingMessage): string {
  return url.split("?", 1)[0] ?? "";
}

export function sendText(response: ServerResponse, status: number, text: string, headers = {}): void {
  response.writeHead(status, { ...HEADERS, "Content-Type": "text/plain; charset=utf-8", ...headers }).end(`${text}\n`);
}

/** Answers requests from a folder's files, which are read once, so that no request can name a path on the disk. */
export function pageServer(folder: string | undefined): (request: IncomingMessage, response: ServerResponse) => void {
  const files = new Map<string, { readonly type: string; readonly body: Buffer }>();
  if (folder !== undefined && existsSync(folder)) {
    for (const name of readdirSync(folder)) {
      const type = TYPES[extname(name)];
      if (type) files.set(`/${name}`, { type, body: readFileSync(join(folder, name)) });
    }
  }
  return (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      return sendText(response, 405, "Only GET and HEAD are answered.", { Allow: "GET, HEAD" });
    }
    const path = pathOf(request);
    const code = /^\/[\w-]+\/?$/.test(path) ? roomCodeIn(path) : undefined;
    // The page finds its files and its socket beside itself.
    if (code && path.endsWith("/"))
      return sendText(response, 308, "The room is one level up.", { Location: `../${code}` });
    const file = files.get(path === "/" || code ? "/index.html" : path);
    if (!file) return sendText(response, 404, "There is nothing at this address.");
    response
      .writeHead(200, { ...HEADERS, "Content-Type": file.type, "Content-Length": file.body.length })
      .end(file.body);
  };
}
