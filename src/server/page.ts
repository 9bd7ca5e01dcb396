import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { unescape } from "node:querystring";
import { roomCodeIn } from "../table/remote/address.js";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".ico": "image/x-icon",
  ".mjs": "text/javascript; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".avif": "image/avif",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
  ".ttf": "font/ttf",
  ".mp3": "audio/mpeg",
  ".ogg": "audio/ogg",
  ".wav": "audio/wav",
};

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
    "font-src 'self' data:; media-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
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

/** Each file of a known type, by its path, but for hidden ones and packages. */
function* filesIn(folder: string, prefix: string): Generator<[path: string, { type: string; body: Buffer }]> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const { name } = entry;
    const type = TYPES[extname(name).toLowerCase()];
    if (name.startsWith(".") || name === "node_modules") continue;
    if (entry.isDirectory()) yield* filesIn(join(folder, name), `${prefix}${name}/`);
    else if (type) yield [prefix + name, { type, body: readFileSync(join(folder, name)) }];
  }
}

/**
 * Answers requests from a folder's files, which are read once, so that no request can name a path on the disk.
 *
 * @throws If the folder holds no page.
 */
export function pageServer(folder: string | undefined): (request: IncomingMessage, response: ServerResponse) => void {
  if (folder === undefined)
    return (_, response) => sendText(response, 404, "This server has rooms, but serves no page.");
  if (!existsSync(join(folder, "index.html"))) throw new Error(`Cannot serve ${folder}: it has no index.html`);
  const files = new Map(filesIn(folder, "/"));
  return (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      return sendText(response, 405, "Only GET and HEAD are answered.", { Allow: "GET, HEAD" });
    }
    const path = pathOf(request);
    const code = /^\/[\w-]+\/?$/.test(path) ? roomCodeIn(path) : undefined;
    // The page finds its files and its socket beside itself.
    if (code && path.endsWith("/"))
      return sendText(response, 308, "The room is one level up.", { Location: `../${code}` });
    const file = files.get(path === "/" || code ? "/index.html" : unescape(path));
    if (!file) return sendText(response, 404, "There is nothing at this address.");
    response
      .writeHead(200, { ...HEADERS, "Content-Type": file.type, "Content-Length": file.body.length })
      .end(file.body);
  };
}
