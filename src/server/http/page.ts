import { existsSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join, resolve } from "node:path";
import { unescape } from "node:querystring";
import send from "send";
import { roomCodeIn } from "../../wire/address.js";

const PUBLIC_TYPES = /\.(html|m?js|css|json|txt|svg|png|ico|jpe?g|gif|webp|avif|woff2?|ttf|mp3|ogg|wav)$/i;
/** Hidden files and packages, and the other spellings of a path. */
const PRIVATE_PATHS = /^[^/]|\/\/|\\|\/\.|\/node_modules\//i;
const WHOLE_FILES = { acceptRanges: false, etag: false, lastModified: false };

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
  const body = Buffer.from(`${text}\n`);
  const content = { "Content-Type": "text/plain; charset=utf-8", "Content-Length": body.length };
  response.writeHead(status, { ...HEADERS, ...content, ...headers }).end(body);
}

/** JavaScript, by its path. */
export type PageScripts = Readonly<Partial<Record<`/${string}.js`, string>>>;

/**
 * Answers requests from a folder's public files.
 *
 * @throws If the folder holds no page.
 */
export function pageServer(
  folder: string | undefined,
  scripts: PageScripts,
): (request: IncomingMessage, response: ServerResponse) => void {
  if (folder === undefined)
    return (_, response) => sendText(response, 404, "This server has rooms, but serves no page.");
  if (!existsSync(join(folder, "index.html"))) throw new Error(`Cannot serve ${folder}: it has no index.html`);
  const root = resolve(folder);
  return (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      return sendText(response, 405, "Only GET and HEAD are answered.", { Allow: "GET, HEAD" });
    }
    const path = pathOf(request);
    const script = Object.entries(scripts).find(([at]) => at === path)?.[1];
    if (script) return sendText(response, 200, script, { "Content-Type": "text/javascript; charset=utf-8" });
    const code = /^\/[\w-]+\/?$/.test(path) ? roomCodeIn(path) : undefined;
    // Whoever mistypes a room's link gets the page, which can help, though the status says that nothing was found.
    const isMistyped =
      !code && /^\/[^/]+\/?$/.test(path) && !PUBLIC_TYPES.test(path) && request.headers.accept?.includes("text/html");
    // The page finds its files and its socket beside itself.
    if ((code ?? isMistyped) && path.endsWith("/"))
      return sendText(response, 308, "The room is one level up.", { Location: `../${code ?? path.slice(1, -1)}` });
    if (isMistyped) response.statusCode = 404;
    const file = path === "/" || code || isMistyped ? "/index.html" : unescape(path);
    const notFound = () => sendText(response, 404, "There is nothing at this address.");
    if (!PUBLIC_TYPES.test(file) || PRIVATE_PATHS.test(file)) return notFound();
    send(request, encodeURI(file), { root, ...WHOLE_FILES })
      .on("directory", notFound)
      .on("error", ({ status }: { status: number }) => {
        if (response.headersSent) response.destroy();
        else if (status <= 404) notFound();
        else sendText(response, status, "The file cannot be sent.");
      })
      .pipe(response.setHeaders(new Map(Object.entries(HEADERS))));
  };
}
