import * as z from "zod/mini";
import type { GameSource } from "../engine/variant.js";
import { printable } from "../kit/printable.js";
import { InputError } from "../rules/input-error.js";
import { callback, fields, parse, whole } from "../save/schema.js";
import { gameToOffer } from "../variants/offer.js";
import { isProxyAddress } from "./http/client-address.js";
import { DEFAULT_LIMITS, type Limits } from "./limits.js";
import { isDatabaseUrl, NOT_A_DATABASE_URL } from "./store/postgres/address.js";

/** How a server is run. */
export interface ServerOptions {
  /** Any free one if left out. */
  readonly port?: number;
  /** The address to listen on: `127.0.0.1`, which only this machine can reach, if left out. */
  readonly host?: string;
  /** The folder for the rooms' journals. Without one, rooms end with the server. */
  readonly data?: string;
  /** A PostgreSQL URL, in place of `data`. Any number of servers may share the database, and its rooms. */
  readonly database?: string;
  /** The addresses or subnets, such as `10.0.0.0/8`, of proxies whose `X-Forwarded-For` is believed. */
  readonly trustedProxies?: readonly string[];
  /** Other addresses whose pages may connect: a proxy's, such as `https://games.example`, or a development server's. */
  readonly origins?: readonly string[];
  /** A folder with a front end to serve. Its `index.html` also answers each room's link. Without one, no page is served. */
  readonly page?: string;
  /** A variant or rules to offer. A room plays it if its plan gives no rules, or rules that name its plug-ins. */
  readonly game?: GameSource;
  /** Milliseconds before each move of a bot: 600 if left out. */
  readonly botDelay?: number;
  /** Those that are to differ from the defaults. */
  readonly limits?: Partial<Limits>;
  /** Told of a damaged journal, a failed write, a database that is away, a plug-in that throws, and a lock that is waited for or lost. It is `console.warn` if left out. */
  readonly warn?: (message: string) => void;
  /** Called once the server has closed itself, because the lock on `data` was removed or taken over. */
  readonly onLockLost?: () => void;
}

export const LAST_PORT = 65_535;

const NOT_EMPTY = "must be text that is not empty";
/** An unset variable gives an empty host, which Node would take for every address. */
const words = z.string(NOT_EMPTY).check(z.regex(/\S/, NOT_EMPTY));
const count = whole(0, Number.MAX_SAFE_INTEGER);

const schema = fields({
  port: z._default(whole(0, LAST_PORT), 0),
  host: z._default(words, "127.0.0.1"),
  data: z.optional(
    words.check(z.refine((path) => !/^postgres(ql)?:\/\//i.test(path), "must be a folder, not a database's URL")),
  ),
  database: z.optional(z.string(NOT_A_DATABASE_URL).check(z.refine(isDatabaseUrl, NOT_A_DATABASE_URL))),
  trustedProxies: z._default(
    z.array(words.check(z.refine(isProxyAddress, "must be an address, or a subnet such as 10.0.0.0/8"))),
    [],
  ),
  origins: z._default(z.array(words), []),
  page: z.optional(words),
  game: z.optional(z.custom<GameSource>()),
  botDelay: z._default(count, 600),
  limits: z.prefault(
    fields({
      ...Object.fromEntries(
        Object.entries({ ...DEFAULT_LIMITS }).map(([name, limit]) => [name, z._default(count, limit)]),
      ),
      roomsPerAddress: z.optional(count),
      // `ws` takes 0 for no limit, and counts in 32 bits.
      messageBytes: z._default(whole(1, 2 ** 31 - 1), DEFAULT_LIMITS.messageBytes),
    }),
    {},
  ),
  warn: z.optional(callback<NonNullable<ServerOptions["warn"]>>()),
  onLockLost: z.optional(callback<() => void>()),
});

/** The options, checked, and with the default of each that is left out or `undefined`. */
export function readOptions(options: ServerOptions) {
  const { game, limits, warn, ...rest } = parse(schema, options, "server options");
  if (rest.data !== undefined && rest.database !== undefined) {
    throw new InputError("server options", [
      { path: "database", message: "cannot be given beside data; rooms are kept in one place" },
    ]);
  }
  return {
    ...rest,
    offered: game === undefined ? undefined : gameToOffer(game),
    limits: limits as Limits,
    warn: warn ?? ((message: string) => console.warn(printable(message))),
  };
}
