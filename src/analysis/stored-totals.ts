// Totals as a shard holds them: named lists of whole numbers, as text, since a JSON number is not exact beyond 2^53.
import { type ExactSum, productsIn, UNIT } from "./exact-sum.js";
import { botWins, seatWins } from "./measures.js";
import { armsOf } from "./outline.js";
import type { StudyOutline } from "./study.js";
import { armIn, type ArmTotals, rentSums, type Sums, sumsNamed, type Totals } from "./totals.js";

type Stored = Readonly<Record<string, string>>;

const ONE = UNIT * UNIT;

/** What an arm's lists are called, and those of its differences from the first. */
function prefixesOf(arm: number): { own: string; change: string } {
  const number = arm > 1 ? String(arm) : "";
  return { own: arm === 0 ? "rules" : `compare${number}`, change: `change${number}` };
}

/** The sums that 1.0.0 had. They keep the lists that it gave them, and any other measure has a list to itself. */
function sharedLists(totals: ArmTotals, { bots }: StudyOutline, places: number) {
  const named = (...names: string[]) => names.map((name) => sumsNamed(totals, name));
  return [
    { name: "seatWins", areFlags: true, sums: named(...bots.map((_, seat) => seatWins(seat))) },
    { name: "botWins", areFlags: true, sums: named(...[...new Set(bots)].map(botWins)) },
    ...["shared", "capped"].map((name) => ({ name, areFlags: true, sums: named(name) })),
    ...["rounds", "throws", "rent"].map((name) => ({ name, areFlags: false, sums: named(name) })),
    { name: "deedRent", areFlags: false, sums: Array.from({ length: places }, (_, place) => rentSums(totals, place)) },
  ];
}

function listsOfArms(totals: Totals, study: StudyOutline) {
  return armsOf(study).map(({ rules }, arm) => sharedLists(armIn(totals, arm), study, rules.board.length));
}

const partsOf = ({ values, squares, pairs }: Sums) => [values, squares, pairs.first, pairs.own, pairs.products];

export function storeTotals(totals: Totals, study: StudyOutline): Stored {
  const stored: [string, string][] = [];
  const put = (name: string, list: readonly (number | bigint)[]) => stored.push([name, list.join(" ")]);
  const whole = (sum: ExactSum) => productsIn(sum) / ONE;
  const arms = listsOfArms(totals, study);
  arms.forEach((lists, arm) => {
    const { own, change } = prefixesOf(arm);
    const { measures, landings, lengths } = armIn(totals, arm);
    put(`${own}.landings`, landings);
    put(`${own}.lengths`, lengths);
    lists.forEach(({ name, sums }, list) => {
      const putEach = (key: string, each: (sums: Sums, index: number) => bigint) => put(key, sums.map(each));
      putEach(`${own}.${name}`, ({ values }) => whole(values));
      putEach(`${own}.${name}.squares`, ({ squares }) => whole(squares));
      if (arm === 0) return;
      putEach(`${change}.${name}.squares`, ({ squares, pairs }, index) => {
        const first = arms[0]?.[list]?.sums[index];
        return first ? whole(first.squares) + whole(squares) - 2n * whole(pairs.products) : 0n;
      });
    });
    const inLists = new Set(lists.flatMap(({ sums }) => sums));
    for (const [name, sums] of measures) {
      if (inLists.has(sums)) continue;
      put(`${own}.measure.${name}`, [sums.games, sums.flags, sums.pairs.games, ...partsOf(sums).map(productsIn)]);
    }
  });
  return Object.fromEntries(stored.sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** Nothing, if a list is missing or has the wrong length. */
export function restoreTotals(stored: Stored, study: StudyOutline, games: number): Totals | undefined {
  const totals: Totals = [];
  const listIn = (text = "") => (text.match(/-?\d+/g) ?? []).map(BigInt);
  const arms = listsOfArms(totals, study);
  for (const [arm, lists] of arms.entries()) {
    const { own, change } = prefixesOf(arm);
    const armTotals = armIn(totals, arm);
    for (const part of ["landings", "lengths"] as const) {
      for (const count of listIn(stored[`${own}.${part}`])) armTotals[part].push(Number(count));
    }
    for (const [list, { name, areFlags, sums }] of lists.entries()) {
      const [values, squares] = [listIn(stored[`${own}.${name}`]), listIn(stored[`${own}.${name}.squares`])];
      const changes = listIn(stored[`${change}.${name}.squares`]);
      if (values.length !== sums.length || squares.length !== sums.length) return undefined;
      for (const [index, each] of sums.entries()) {
        [each.games, each.flags] = [games, areFlags ? games : 0];
        [each.values.rest, each.squares.rest] = [(values[index] ?? 0n) * ONE, (squares[index] ?? 0n) * ONE];
        const first = arm > 0 && arms[0]?.[list]?.sums[index];
        if (!first) continue;
        const changed = changes[index];
        if (changed === undefined) return undefined;
        const { pairs } = each;
        [pairs.games, pairs.first.rest, pairs.own.rest] = [games, first.values.rest, each.values.rest];
        pairs.products.rest = (first.squares.rest + each.squares.rest - changed * ONE) / 2n;
      }
    }
    for (const [key, text] of Object.entries(stored)) {
      if (!key.startsWith(`${own}.measure.`)) continue;
      const sums = sumsNamed(armTotals, key.slice(`${own}.measure.`.length));
      const [count, flags, paired, ...parts] = listIn(text);
      if (parts.length !== partsOf(sums).length) return undefined;
      [sums.games, sums.flags, sums.pairs.games] = [Number(count), Number(flags), Number(paired)];
      partsOf(sums).forEach((part, index) => (part.rest = parts[index] ?? 0n));
    }
  }
  return totals;
}
