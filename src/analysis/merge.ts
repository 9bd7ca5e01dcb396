import * as z from "zod/mini";
import { PLAYER_COUNT } from "../engine/setup.js";
import { firstDifference, isRecord } from "../kit/json.js";
import { PLAIN_KINDS } from "../rules/board.js";
import { InputError, type Problem } from "../rules/input-error.js";
import { LIMITS } from "../rules/limits.js";
import { HEX_COLOUR } from "../rules/schema.js";
import { list, parse, whole } from "../save/schema.js";
import { MOST_GAMES, MOST_ROUNDS, shardSchema } from "./plan.js";
import { FORMAT, type Simulation, simulationOf, VERSION } from "./simulate.js";
import { addTotals, MEASURES, restoreTotals, sumOf, type Totals } from "./totals.js";

const names = list(z.string(), PLAYER_COUNT.least, PLAYER_COUNT.most);
const kind = z.enum(["street", "railroad", "utility", "tax", "bonus", "plugin", ...PLAIN_KINDS]);
const place = z.object({ place: whole(1, LIMITS.places), name: z.string(), kind, group: z.string() });
// A colour goes into a report's style sheet.
const colours = z.optional(z.record(z.string(), z.string().check(z.regex(HEX_COLOUR, "must be a colour"))));
const rules = z.object({ name: z.string(), currency: z.string(), colours, board: list(place, 1, LIMITS.places) });
const value = z.union([z.string(), z.number(), z.boolean()]);
const options = z.array(z.object({ name: z.string(), before: value, after: value }));
const changes = z.object({ options, board: z.boolean(), decks: z.boolean(), code: z.boolean() });
const series = z.string().check(z.regex(/^[\d ]*$/, "must be whole numbers with spaces between"));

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
    fingerprint: z.string(),
  }),
  totals: z.record(z.string().check(z.regex(/^(rules|compare|change)\./)), series),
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
  const shard = { ...stored, name, totals: restoreTotals(stored.totals) };
  const fits = shard.firstGame + shard.games <= shard.study.games;
  if (fits && addsUp(shard.totals, BigInt(shard.games), shard.study.compare !== null)) return shard;
  throw refuse("its totals do not add up; was it edited?");
}

function addsUp(totals: Totals, games: bigint, compares: boolean): boolean {
  return (compares ? (["rules", "compare"] as const) : (["rules"] as const)).every((side) => {
    const ended = games - sumOf(totals, `${side}.capped`);
    const won = ended - sumOf(totals, `${side}.shared`);
    const hasSquares = MEASURES.every(
      (measure) => totals[`${side}.${measure}.squares`] && (!compares || totals[`change.${measure}.squares`]),
    );
    return (
      hasSquares &&
      sumOf(totals, `${side}.seatWins`) === won &&
      sumOf(totals, `${side}.botWins`) === won &&
      sumOf(totals, `${side}.lengths`) === ended &&
      sumOf(totals, `${side}.landings`) === sumOf(totals, `${side}.throws`) &&
      sumOf(totals, `${side}.deedRent`) === sumOf(totals, `${side}.rent`)
    );
  });
}

export function mergeShards(shards: readonly StoredShard[]): Simulation {
  const [first] = shards;
  if (!first) throw new InputError("shards", [{ path: "", message: "there are none to merge" }]);
  const mismatches = shards.flatMap((shard) => studyMismatch(shard, first));
  const problems = mismatches.length > 0 ? mismatches : gapsAndOverlaps(shards, first.study.games);
  if (problems.length > 0) throw new InputError("shards", problems);

  const totals: Totals = {};
  for (const shard of shards) addTotals(totals, shard.totals);
  const { games } = first.study;
  return simulationOf({ outline: first.study, shard: undefined, first: 0, end: games }, totals, games);
}

function studyMismatch({ name, study }: StoredShard, first: StoredShard): Problem[] {
  const difference = firstDifference(study, first.study);
  if (!difference) return [];
  const cause = /^(fingerprint|changes)/.test(difference) ? "the rules, the save or a module differs" : difference;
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
