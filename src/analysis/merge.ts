import * as z from "zod/mini";
import { PLAYER_COUNT } from "../engine/setup.js";
import { firstDifference, isRecord } from "../kit/json.js";
import { PLAIN_KINDS } from "../rules/board.js";
import { InputError, type Problem } from "../rules/input-error.js";
import { LIMITS } from "../rules/limits.js";
import { HEX_COLOUR } from "../rules/schema.js";
import { list, parse, whole } from "../save/schema.js";
import { MOST_ARMS } from "./arms.js";
import { productsIn, totalIn, UNIT } from "./exact-sum.js";
import { botWins, seatWins } from "./measures.js";
import { MOST_GAMES, MOST_ROUNDS, shardSchema } from "./plan.js";
import { FORMAT, type Simulation, simulationOf, VERSION } from "./simulate.js";
import { restoreTotals } from "./stored-totals.js";
import type { StudyOutline } from "./study.js";
import { addTotals, type ArmTotals, type Sums, type Totals } from "./totals.js";
import { untilFields } from "./until.js";

const names = list(z.string(), PLAYER_COUNT.least, PLAYER_COUNT.most);
const kind = z.enum(["street", "railroad", "utility", "tax", "bonus", "plugin", ...PLAIN_KINDS]);
const place = z.object({ place: whole(1, LIMITS.places), name: z.string(), kind, group: z.string() });
// A colour goes into a report's style sheet.
const colours = z.optional(z.record(z.string(), z.string().check(z.regex(HEX_COLOUR, "must be a colour"))));
const rules = z.object({ name: z.string(), currency: z.string(), colours, board: list(place, 1, LIMITS.places) });
const value = z.union([z.string(), z.number(), z.boolean()]);
const options = z.array(z.object({ name: z.string(), before: value, after: value }));
const changes = z.object({ options, board: z.boolean(), decks: z.boolean(), code: z.boolean() });
const arm = z.object({ name: z.string(), settings: z.record(z.string(), value), rules, changes: z.nullable(changes) });
const series = z.string().check(z.regex(/^[-\d ]*$/, "must be whole numbers with spaces between"));

const storedSchema = z.object({
  version: whole(1, VERSION, "; a later one needs a later monopoly-accept"),
  shard: z.nullable(shardSchema),
  games: whole(1, MOST_GAMES),
  firstGame: whole(0, MOST_GAMES),
  study: z.object({
    release: z.string(),
    games: whole(1, MOST_GAMES),
    seed: z.int(),
    maxRounds: whole(1, MOST_ROUNDS),
    bots: names,
    players: z.nullable(names),
    rules,
    compare: z.nullable(rules),
    changes: z.nullable(changes),
    arms: z.optional(list(arm, 1, MOST_ARMS)),
    until: z.optional(z.object({ ...untilFields, reached: z.boolean() })),
    fingerprint: z.string(),
  }),
  totals: z.record(z.string().check(z.regex(/^(rules|compare|change)\d*\./)), series),
});

type StoredShard = ReturnType<typeof readShard>;

/**
 * The results of a whole study from those of its shards, in any order: exactly what one run would have given.
 *
 * @throws {@link InputError} if a shard is damaged or from another study, or if any game is missing or there twice.
 */
export function mergeSimulations(shards: readonly Simulation[]): Simulation {
  return mergeShards(shards.map((shard, index) => readShard(shard, `shards[${index}]`)));
}

/** @param name What errors call it. */
export function readShard(data: unknown, name: string) {
  const refuse = (message: string) => new InputError(`shard ${name}`, [{ path: "", message }]);
  if (!isRecord(data) || data.format !== FORMAT) throw refuse("this is not the JSON of a simulation");
  const stored = parse(storedSchema, data, `shard ${name}`);
  const { study, games } = stored;
  const totals = restoreTotals(stored.totals, study, games);
  const fits = stored.firstGame + games <= study.games;
  if (fits && totals?.every((arm) => addsUp(arm, study, games))) return { ...stored, name, totals };
  throw refuse("its totals do not add up; was it edited?");
}

function addsUp({ measures, rents, landings, lengths }: ArmTotals, { bots }: StudyOutline, games: number): boolean {
  const counted = (counts: readonly number[]) => counts.reduce((sum, count) => sum + count, 0);
  const summed = (all: readonly (Sums | undefined)[]) =>
    counted(all.map((sums) => (sums ? Number(totalIn(sums.values) / UNIT) : 0)));
  const named = (...names: string[]) => summed(names.map((name) => measures.get(name)));
  const isPossible = (sums: Sums) =>
    [sums.flags, sums.pairs.games].every((part) => part >= 0 && part <= sums.games) &&
    sums.games <= games &&
    BigInt(sums.games) * productsIn(sums.squares) >= totalIn(sums.values) ** 2n;
  const ended = games - named("capped");
  const won = ended - named("shared");
  return (
    [...measures.values(), ...rents].every(isPossible) &&
    named(...bots.map((_, seat) => seatWins(seat))) === won &&
    named(...[...new Set(bots)].map(botWins)) === won &&
    counted(lengths) === ended &&
    counted(landings) === named("throws") &&
    summed(rents) === named("rent")
  );
}

export function mergeShards(shards: readonly StoredShard[]): Simulation {
  const [first] = shards;
  if (!first) throw new InputError("shards", [{ path: "", message: "there are none to merge" }]);
  const mismatches = shards.flatMap((shard) => studyMismatch(shard, first));
  const problems = mismatches.length > 0 ? mismatches : gapsAndOverlaps(shards, first.study.games);
  if (problems.length > 0) throw new InputError("shards", problems);

  const totals: Totals = [];
  for (const shard of shards) addTotals(totals, shard.totals);
  const { games } = first.study;
  return simulationOf({ outline: first.study, shard: undefined, first: 0, end: games }, totals, games);
}

function studyMismatch({ name, study }: StoredShard, first: StoredShard): Problem[] {
  const difference = firstDifference(study, first.study);
  if (!difference) return [];
  const cause = difference.startsWith("arms")
    ? "a sweep or a comparison differs"
    : /^(fingerprint|changes)/.test(difference)
      ? "the rules, the save or a module differs"
      : difference;
  return [{ path: name, message: `is from another study than ${first.name} (${cause})` }];
}

function gapsAndOverlaps(shards: readonly StoredShard[], games: number): Problem[] {
  const problems: Problem[] = [];
  const span = (from: number, to: number) => (to - from === 1 ? `game ${to}` : `games ${from + 1} to ${to}`);
  const named = ({ name, shard }: StoredShard) => (shard ? `${name} (shard ${shard.index}/${shard.count})` : name);
  let last: StoredShard | undefined;
  let reached = 0;
  const expect = (next: number) => {
    const where = last ? `after ${named(last)}` : "at the start";
    if (next > reached) problems.push({ path: "", message: `no shard has ${span(reached, next)}, ${where}` });
  };
  for (const shard of shards.toSorted((one, other) => one.firstGame - other.firstGame)) {
    const end = shard.firstGame + shard.games;
    expect(shard.firstGame);
    if (last && shard.firstGame < reached) {
      const twice = span(shard.firstGame, Math.min(end, reached));
      problems.push({ path: "", message: `${named(last)} and ${named(shard)} both have ${twice}` });
    }
    if (end > reached) [last, reached] = [shard, end];
  }
  expect(games);
  return problems;
}
