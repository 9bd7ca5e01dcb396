import { VEHICLES } from "./catalogue.js";
import { legalActions, reduce } from "./game.js";
import { type Action, isOver, type World } from "./model.js";
import { describe, describeReach, drawWorld, help, label, REFUSALS } from "./text.js";

export interface Terminal {
  /** The next line typed, or undefined once the input has ended. */
  readonly ask: (prompt: string) => Promise<string | undefined>;
  readonly say: (text: string) => void;
}

/** Plays until the last life is lost, the player quits or the input ends. */
export async function play(world: World, terminal: Terminal): Promise<World> {
  const news: string[] = [];

  function show(): void {
    terminal.say(["", ...drawWorld(world), ...news.splice(0)].join("\n"));
  }

  function act(action: Action): void {
    const outcome = reduce(world, action);
    if (outcome.ok) {
      world = outcome.state;
      news.push(...outcome.events.filter(({ type }) => type !== "moved").map(describe));
      if (action.type === "endTurn") show();
    } else {
      const { at, vehicle } = world.player;
      const reach = `From ${at}, ${label(vehicle)} ${describeReach(VEHICLES[vehicle].reach)}`;
      const hint = outcome.error === "outOfReach" ? reach : "Type a column and a row, such as b2";
      terminal.say(`${REFUSALS[outcome.error]}. ${hint}.`);
    }
  }

  terminal.say(help(world).join("\n"));
  show();
  while (!isOver(world)) {
    if (world.hasMoved && !legalActions(world).some(({ type }) => type === "take")) {
      act({ type: "endTurn" });
      continue;
    }
    // What the move came to may decide whether an item is worth taking.
    for (const line of news.splice(0)) terminal.say(line);
    const { at } = world.player;
    const offer = world.hasMoved ? world.items[at] : undefined;
    const prompt = offer ? `Take the ${label(offer)}? (y/n) ` : `Move from ${at} to (Enter stays, help, quit): `;
    const answer = (await terminal.ask(prompt))?.trim().toLowerCase() ?? "quit";

    if (["q", "quit"].includes(answer)) break;
    if (["?", "h", "help"].includes(answer)) terminal.say(help(world).join("\n"));
    else if (!offer) act({ type: "move", to: answer || at });
    else if (["y", "yes"].includes(answer)) act({ type: "take" });
    else if (["n", "no"].includes(answer)) act({ type: "endTurn" });
    else terminal.say("Type y to take it, or n to leave it.");
  }
  terminal.say(`Final score: ${world.turns}. The seed was ${world.chance.seed}.`);
  return world;
}
