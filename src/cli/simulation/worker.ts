import { parentPort, workerData } from "node:worker_threads";
import { playGames } from "../../analysis/play-study.js";
import { type Bot, bots as ourBots } from "../../bots/index.js";
import { divertConsole } from "./console.js";
import { type Batch, type Briefing, faultOf, type Reply } from "./protocol.js";
import { Pulse } from "./pulse.js";
import { loadPlan } from "./request.js";

const { request, memory } = workerData as Briefing;
const pulse = new Pulse(memory);
const reply = (message: Reply) => parentPort?.postMessage(message);

/** Our own bots stay as they are, which is how a game knows that it may be played in place. */
function watched(bot: Bot): Bot {
  if (Object.values(ourBots).includes(bot)) return bot;
  return (view, seat, chance, engine) => {
    pulse.think(seat);
    const move = bot(view, seat, chance, engine);
    pulse.think(undefined);
    return move;
  };
}

divertConsole();
const loaded = await loadPlan(request);
const plan = { ...loaded, bots: loaded.bots.map(({ name, bot }) => ({ name, bot: watched(bot) })) };

parentPort?.on("message", ({ first, end }: Batch) => {
  try {
    reply({ totals: playGames(plan, first, end, { onGame: pulse.startGame, onAction: pulse.beat }) });
  } catch (error) {
    reply({ fault: faultOf(error, pulse.whereabouts) });
  }
});
reply("ready");
