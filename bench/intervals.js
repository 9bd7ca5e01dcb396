// Whether the intervals of `simulate` are honest: many small studies of real games, against one long one.
import { library } from "./harness.js";

const { simulate } = await library("analysis");

const STUDIES = Number(process.env.STUDIES ?? 400);
const GAMES = Number(process.env.GAMES ?? 200);
/** Its own error adds under a hundredth to the variance of a study's. */
const LONG_RUN = 200 * GAMES;
const MEASURES = ["rounds", "rent", "wins.player1", "leaderWins", "waitWhenOut", "edge.player1"];

const STUDY = { rules: "official", sweep: { salary: [200, 100, 150, 250] } };
const UNTIL = { measure: "rounds", within: "3%" };

const holds = ({ low, high }, value) => low <= value && value <= high;
const studies = (study) => Array.from({ length: STUDIES }, (_, seed) => simulate({ ...study, seed }).arms);
const percent = (all, test) => `${((100 * all.filter(test).length) / all.length).toFixed(1)}%`;

export default function intervals() {
  const truth = simulate({ ...STUDY, games: LONG_RUN, seed: -1 }).arms;
  const swept = studies({ ...STUDY, games: GAMES });
  console.log(`${STUDIES} studies of ${GAMES} games of four normal at four salaries, against one of ${LONG_RUN}.\n`);
  console.log("| Measure | Its interval holds | All three changes' hold |\n|---|--:|--:|");
  for (const name of MEASURES) {
    const isHeld = (part) => (arm, index) =>
      !arm[part] || holds(arm[part].measures[name], truth[index][part].measures[name].value);
    const own = percent(
      swept.flatMap((arms) => arms.map(isHeld("results"))),
      Boolean,
    );
    console.log(`| \`${name}\` | ${own} | ${percent(swept, (arms) => arms.every(isHeld("differences")))} |`);
  }

  const { value } = truth[0].results.measures[UNTIL.measure];
  const stopped = studies({ rules: "official", until: UNTIL });
  const held = percent(stopped, ([{ results }]) => holds(results.measures[UNTIL.measure], value));
  console.log(`\nWith --until ${UNTIL.measure}=${UNTIL.within}, the interval holds in ${held} of studies.`);

  const same = studies({ rules: "official", compare: { extends: "official" }, games: GAMES / 10 });
  const differs = ([, { differences }]) => Object.values(differences.measures).some((each) => each && !holds(each, 0));
  console.log(`Rules differ from themselves in ${percent(same, differs)} of studies.`);
}
