import type { BotName } from "../bots/index.js";
import { PLAYER_COUNT, TOKENS } from "../engine/setup.js";
import { printable } from "../kit/printable.js";
import { LIMITS } from "../rules/limits.js";
import { bracketed, fold, means } from "./answers.js";
import { type Dialogue, Wrong } from "./dialogue.js";
import type { Phrases, Token } from "./phrases/en.js";

interface Entrant {
  readonly name: string;
  readonly token: Token;
  readonly bot: BotName | null;
}

/** A bot by its own name, or by its word in this language. */
function botCalled(word: string, { bots }: Phrases): BotName | undefined {
  return (Object.keys(bots) as BotName[]).find((bot) => means(word, bot) || means(word, bots[bot]));
}

/** Asks who plays. `bots` has the seats that are already given to the computer. */
export async function askPlayers(
  dialogue: Dialogue,
  bots: readonly (BotName | undefined)[],
  most: number = PLAYER_COUNT.most,
): Promise<Entrant[]> {
  const { setup, wrong } = dialogue.phrases;
  const { least } = PLAYER_COUNT;
  const count = await dialogue.ask([setup.count(least, most)], (answer) => {
    const number = dialogue.readNumber(answer, least, most);
    return typeof number === "number" && number < bots.length ? new Wrong(wrong.botSeat(bots.length)) : number;
  });
  const entrants: Entrant[] = [];
  for (let seat = 0; seat < count; seat++) {
    const { name, bot } = await dialogue.ask([setup.name(seat + 1)], (answer) =>
      readName(answer, entrants, dialogue.phrases),
    );
    entrants.push({ name, token: await askToken(dialogue, entrants), bot: bot ?? bots[seat] ?? null });
  }
  return entrants;
}

function readName(
  answer: string,
  before: readonly Entrant[],
  phrases: Phrases,
): { name: string; bot?: BotName } | Wrong {
  const level = /^bot ?:(.*)/.exec(fold(answer))?.[1];
  const bot = level === undefined ? undefined : botCalled(level, phrases);
  if (level !== undefined && !bot) {
    return new Wrong(phrases.wrong.oneOf(bracketed(Object.values(phrases.bots).map((word) => `bot:${word}`))));
  }
  const name = bot ? `Bot ${before.length + 1} (${phrases.bots[bot]})` : answer.normalize().replace(/\s+/g, " ");
  if (name === "" || name.length > LIMITS.name || printable(name) !== name)
    return new Wrong(phrases.wrong.name(LIMITS.name));
  const namesake = before.find((other) => fold(other.name) === fold(name));
  return namesake ? new Wrong(phrases.wrong.nameTaken(namesake.name)) : { name, bot };
}

function askToken(dialogue: Dialogue, before: readonly Entrant[]): Promise<Token> {
  const { setup, tokens, wrong } = dialogue.phrases;
  const free = TOKENS.filter((token) => !before.some((other) => other.token === token));
  const list = bracketed(free.map((token) => tokens[token]));
  return dialogue.ask(
    [setup.token(before.length + 1), list, ": "],
    (answer) => free.find((token) => means(answer, tokens[token])) ?? new Wrong(wrong.oneOf(list)),
  );
}
