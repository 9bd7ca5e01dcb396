import type { GameSource } from "../../engine/variant.js";
import { commentLine } from "../../facade/writing/lines.js";
import { toScript } from "../../facade/writing/to-script.js";
import { Chance } from "../../kit/chance.js";
import { gameFor } from "../../variants/game-for.js";
import type { Ruling } from "../fair/judge.js";
import type { Stories } from "../fair/stories.js";
import { steeredSteps } from "../monopoly/steered-game.js";
import { Author } from "./author.js";
import { Novelty } from "./novelty.js";
import { closeGame, openGame, someNames } from "./opening.js";
import { playMove } from "./play.js";
import { scenesFor } from "./scenes.js";

/** One game, as a script and as its commands. */
export type StoryGame = Pick<Author, "text" | "rulings">;

/** Fair games without end. Each turns to what those before it missed, and leaves out the commands that `avoids` names. */
export function* storyGames(
  stories: Stories,
  seed: number,
  avoids: (ruling: Ruling) => boolean = () => false,
): Generator<StoryGame, never> {
  const chance = new Chance(seed);
  const novelty = new Novelty();
  for (;;) {
    for (const scene of scenesFor(stories)) {
      const author = new Author(stories, chance, novelty, avoids);
      author.say(
        `${scene.title}.`,
        `From monopoly-accept generate --stories ${stories.first}-${stories.last} --seed ${seed}`,
      );
      if (openGame(author, chance.pick(scene.players))) {
        scene.stage?.(author);
        const moves = author.commands.includes("rollDice") ? scene.moves : 0;
        for (let move = 0; move < moves && author.state.phase.type !== "over"; move++) playMove(author, scene);
        closeGame(author);
      }
      yield author;
    }
  }
}

/** Scripts without end that any correct implementation of the stories passes. */
export function* storyScripts(stories: Stories, seed: number): Generator<string, never> {
  const games = storyGames(stories, seed);
  for (;;) yield games.next().value.text;
}

const MOVES = 150;

/** Steered games of a rule set or a variant, without end, as scripts for this package's own facade. */
export function* ruleScripts(source: GameSource, seed: number): Generator<string, never> {
  const game = gameFor(source);
  const chance = new Chance(seed);
  const heading = commentLine(`From monopoly-accept generate --seed ${seed}. Run it with the --rules that made it.`);
  for (;;) {
    const players = someNames(chance, 2 + chance.below(3)).map((name) => ({ name }));
    const setup = { players, seed: chance.below(2 ** 31) };
    const actions = steeredSteps(game, game.createGame(setup), chance, MOVES).map(({ action }) => action);
    yield `${heading}\n\n${toScript({ setup, actions }, game)}`;
  }
}
