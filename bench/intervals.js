// Whether the intervals of `simulate` are honest: many studies of real games, each held against the mean of them all.
import { library } from "./harness.js";

const { mergeSimulations, simulate } = await library("analysis");

const STUDIES = Number(process.env.STUDIES ?? 200);
/** Each study is played in shards, which serve as small studies too. */
const [GAMES, SHARDS] = [1000, 5];
const MEASURES = ["rounds", "rent", "waitWhenOut", "wins.player1", "leaderWins", "edge.player1"];
const STUDY = { rules: "official", sweep: { salary: [200, 100, 250] }, games: GAMES };
const UNTIL = { measure: "rounds", within: "3%" };

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const holds = ({ low, high }, value) => low <= value && value <= high;
const percent = (flags) => `${((100 * sum(flags.map(Number))) / flags.length).toFixed(1)}%`;

function longRun(studies, name) {
  return STUDY.sweep.salary.map((_, arm) => {
    const found = studies.map(({ arms }) => arms[arm].results.measures[name]);
    return sum(found.map(({ value, games }) => value * games)) / sum(found.map(({ games }) => games));
  });
}

/** How often an arm's interval holds its long-run value, and how often those of both changes hold theirs at once. */
function coverage(studies, name, truth) {
  const own = studies.flatMap(({ arms }) => arms.map(({ results }, arm) => holds(results.measures[name], truth[arm])));
  const changes = studies.map(({ arms }) =>
    arms.every(({ differences }, arm) => !differences || holds(differences.measures[name], truth[arm] - truth[0])),
  );
  return `${percent(own)} | ${percent(changes)}`;
}

export default function intervals() {
  const shards = times(STUDIES, (seed) =>
    times(SHARDS, (index) => simulate({ ...STUDY, seed, shard: { index: index + 1, count: SHARDS } })),
  );
  const whole = shards.map(mergeSimulations);
  console.log(`${STUDIES} studies of four normal, at salaries of ${STUDY.sweep.salary.join(", ")}.\n`);
  console.log(`| Measure | ${GAMES} games | Both changes | ${GAMES / SHARDS} games | Both changes |`);
  console.log("|---|--:|--:|--:|--:|");
  for (const name of MEASURES) {
    const truth = longRun(whole, name);
    console.log(`| \`${name}\` | ${coverage(whole, name, truth)} | ${coverage(shards.flat(), name, truth)} |`);
  }

  const [truth] = longRun(whole, UNTIL.measure);
  const stopped = times(STUDIES, (seed) => simulate({ rules: STUDY.rules, until: UNTIL, seed: -1 - seed }));
  const held = percent(stopped.map(({ measures }) => holds(measures[UNTIL.measure], truth)));
  console.log(`\nWith --until ${UNTIL.measure}=${UNTIL.within}, the interval holds in ${held} of studies.`);

  const same = times(STUDIES, (seed) => simulate({ rules: STUDY.rules, compare: STUDY.rules, games: 20, seed }));
  const differs = ({ arms }) => Object.values(arms[1].differences.measures).some((each) => each && !holds(each, 0));
  console.log(`Rules differ from themselves in ${percent(same.map(differs))} of studies.`);
}
