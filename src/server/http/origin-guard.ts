import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";

function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

/** Keeps other sites out. A browser lets any page open a socket to any address, this machine's included. */
export class OriginGuard {
  readonly #origins: readonly string[];
  readonly #names: readonly string[];

  /** @throws If an origin is not a web address. */
  constructor(host: string, origins: readonly string[]) {
    const urls = origins.map((origin) => {
      const url = urlOf(origin);
      if (url && url.origin !== "null") return url;
      throw new Error(`${JSON.stringify(origin)} is not an origin, such as https://games.example`);
    });
    this.#origins = urls.map(({ origin }) => origin);
    const names = ["localhost", host, hostname(), `${hostname()}.local`, ...urls.map((url) => url.hostname)];
    this.#names = names.map((name) => name.toLowerCase());
  }

  /** A site can point a name of its own at this machine, and would then pass for its page. A bare address cannot lie. */
  knowsHost({ headers }: IncomingMessage): boolean {
    const name = urlOf(`http://${headers.host ?? ""}`)?.hostname;
    return name !== undefined && (isIP(name.replace(/^\[|\]$/g, "")) !== 0 || this.#names.includes(name));
  }

  /** Only browsers send an Origin, and only they can be made to call by somebody else. */
  knowsOrigin({ headers: { origin, host = "" } }: IncomingMessage): boolean {
    if (origin === undefined || this.#origins.includes(origin)) return true;
    return urlOf(origin)?.host === host.toLowerCase();
  }
}
