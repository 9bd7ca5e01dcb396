import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyaddr from "proxy-addr";
import { attempt } from "../../kit/attempt.js";

/** An IPv6 subscriber is given at least 64 bits of addresses, so only the groups before those tell clients apart. */
const NETWORK_GROUPS = 4;

export function isProxyAddress(text: string): boolean {
  return attempt(() => proxyaddr.compile(text)) !== undefined;
}

/** Gives a way to tell whom a request counts against. `X-Forwarded-For` is believed only as far as trusted proxies wrote it. */
export function addressReader(trustedProxies: readonly string[]): (request: IncomingMessage) => string {
  const isTrusted = proxyaddr.compile([...trustedProxies]);
  return (request) => {
    // Some proxies add the client's port.
    const text = attempt(() => proxyaddr(request, isTrusted).replace(/^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/, "$1$2")) ?? "";
    const address = attempt(() => ipaddr.process(text));
    if (!(address instanceof ipaddr.IPv6)) return address?.toString() ?? "unknown";
    return `${address.toNormalizedString().split(":", NETWORK_GROUPS).join(":")}::/64`;
  };
}
