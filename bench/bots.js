import { simulate } from "../dist/analysis.js";

const GAMES = Number(process.env.GAMES ?? 4000);
/** The bots are never tuned on the games of this study. */
const SEED = 1935;

const MATCHES = [
  ["normal", "easy"],
  ["hard", "easy"],
  ["hard", "normal"],
  ["easy", "easy"],
  ["normal", "normal"],
];

const percent = ({ value, low, high }) => `${value.toFixed(1)}% (${low.toFixed(1)} to ${high.toFixed(1)})`;

/** One bot against three of another, taking each seat in turn. A game that reaches the cap is nobody's win. */
export default function run() {
  console.log(`${GAMES} four-player \`official\` games each, capped at 500 rounds, with 95% intervals.\n`);
  console.log("| Bot | Against three | Wins | Games capped | Median rounds |\n|---|---|--:|--:|--:|");
  for (const [one, others] of MATCHES) {
    const study = { rules: "official", bots: [one, others, others, others], games: GAMES, seed: SEED, maxRounds: 500 };
    const { bots, cappedPercent, medianRounds } = simulate(study);
    const wins = one === others ? "" : percent(bots.find(({ name }) => name === one).winPercent);
    console.log(`| \`${one}\` | \`${others}\` | ${wins} | ${percent(cappedPercent)} | ${medianRounds ?? "over 500"} |`);
  }
}
