// A tab keeps the key of its own seat, and goes back to it unasked. The browser keeps the keys of all its tabs, each in
// an item of its own, since two tabs may be two players.
import { keep, keysStarting, recall, recalled } from "../storage.js";

export interface KeptSeat {
  readonly code: string;
  readonly key: string;
  /** Release 1.0.0 kept only the key, as `seat/CODE`. */
  readonly name?: string | undefined;
  /** Until when the start page lists it. */
  readonly listedUntil: number;
}

/** As long as a server keeps an empty room, unless it is told otherwise. */
const LISTING_TIME = 7 * 24 * 3_600_000;

/** In all rooms, the latest first. */
export function keptSeats(): KeptSeat[] {
  const seats = keysStarting("seat/").flatMap((item): KeptSeat | [] => {
    const [, code = "", key] = item.split("/");
    if (key === undefined) return { code, key: recall(item) ?? "", listedUntil: Date.now() + 60_000 };
    return recalled(item, ({ name, listedUntil }: KeptSeat) => ({ code, key, name: name?.trim(), listedUntil })) ?? [];
  });
  return seats.sort((one, other) => other.listedUntil - one.listedUntil);
}

export function tabKey(code: string): string | undefined {
  return recall(`seat/${code}`, "sessionStorage");
}

export function keepTabKey(code: string, key: string | undefined): void {
  keep(`seat/${code}`, key, "sessionStorage");
}

function store(code: string, key: string, details?: Omit<KeptSeat, "code" | "key">): void {
  const isStored = keep(`seat/${code}/${key}`, details && JSON.stringify(details));
  if (isStored && recall(`seat/${code}`) === key) keep(`seat/${code}`, undefined);
}

export function keepSeat(code: string, key: string, name: string | undefined): void {
  keepTabKey(code, key);
  store(code, key, { name, listedUntil: Date.now() + LISTING_TIME });
}

/** Takes a seat off the start page. The room's link still leads back to it. */
export function unlistSeat({ code, key, name }: KeptSeat): void {
  store(code, key, { name, listedUntil: 0 });
}

export function forgetSeat(code: string, key: string): void {
  if (tabKey(code) === key) keepTabKey(code, undefined);
  store(code, key);
}
