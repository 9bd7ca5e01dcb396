import { medianRates } from "./harness.js";

const PLUGINS = ["noRentInJail", "speedDie"];
const BOTS = ["easy", "normal"];

export default async function run() {
  const ways = ["in place", ...PLUGINS];
  console.log("| Bots | Plug-in | Throws a second | Of the plain game's |\n|---|---|--:|--:|");
  for (const bot of BOTS) {
    const rates = await medianRates(ways.map((way) => ["simulation.js", bot, way]));
    for (const [index, rate] of rates.entries()) {
      const name = index === 0 ? "None" : `\`${ways[index]}\``;
      console.log(
        `| Four \`${bot}\` | ${name} | ${Math.round(rate).toLocaleString("en-US")} | ${(rate / rates[0]).toFixed(2)} |`,
      );
    }
  }
}
