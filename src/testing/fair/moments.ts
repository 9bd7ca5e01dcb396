import { placeAt, playerAt } from "../../engine/core/lookup.js";
import { currentPlayer } from "../../engine/seats.js";
import { isDeedMove, placeIn } from "./errors.js";
import { LETTER_CASE } from "./forms.js";
import { deckOf, isQuery, isSwitch, type Rule } from "./memory.js";

/** The course gives these commands only in games that have switched their rule on. */
const NEEDS: Readonly<Record<string, string>> = {
  forceNextChanceCard: "activateChancePlaces",
  forceNextChestCard: "activateChestPlaces",
  playerIsOnJail: "activateJail",
  pay: "activateJail",
  useCard: "activateJail",
  build: "activateBuild",
  sell: "activateSell",
  mortgage: "activateMortgage",
  isMortgaged: "activateMortgage",
  unmortgage: "activateUnMortgage",
  avoid: "activateAvoidingBankruptcy",
  giveUp: "activateAvoidingBankruptcy",
};

const switchesComeFirst: Rule = ({ command, memory }) => {
  if (!isSwitch(command)) return false;
  if (memory.hasBegun) return "a rule is switched once play has begun";
  return memory.switches.includes(command) && "a rule is switched twice";
};

const rulesAreOn: Rule = ({ command, args, error, before, memory }) => {
  const needed = NEEDS[command];
  // The course asks for a card that does not exist of a deck that is off.
  const isShown = deckOf(command) !== undefined && error !== undefined;
  if (needed && !isShown && !memory.switches.includes(needed)) return `its rule is switched off, without ${needed}`;
  const isOnDeed = ["giveDeedToPlayer", "mortgage", "unmortgage", "isMortgaged"].includes(command);
  const place = isOnDeed && !before.rules.utilities ? placeIn(before, args.at(-1)) : undefined;
  return place !== undefined && placeAt(before, place).kind === "utility" && "utilities are switched off";
};

const namesAreExact: Rule = ({ args: [name = ""], error, before }) =>
  error !== undefined &&
  before.players.some((player) => player.name !== name && player.name.toLowerCase() === name.toLowerCase()) &&
  LETTER_CASE;

const playEndsWithTheGame: Rule = ({ command, before }) =>
  before.phase.type === "over" && (command === "getCommands" || !isQuery(command)) && "the game is over";

const stagingIsPlain: Rule = ({ command, args, before }) => {
  if (!/^(give\w+ToPlayer|force)/.test(command)) return false;
  if (before.phase.type === "debt") return "the game is staged during a special turn";
  return command === "giveCashToPlayer" && Number(args[1]) < 0 && "cash is taken away";
};

const buyFollowsItsThrow: Rule = ({ command, before, memory }) => {
  if (command !== "buy") return false;
  if (before.rules.automaticBuying) return "buying is automatic";
  return (!memory.hasJustThrown || before.phase.type === "debt") && "buy does not come straight after a plain throw";
};

const prisonersDoNoBusiness: Rule = ({ command, before }) =>
  isDeedMove(command) && playerAt(before, currentPlayer(before)).inJail && "a prisoner builds, sells or mortgages";

/** When a command may be given at all. */
export const MOMENT_RULES: readonly Rule[] = [
  playEndsWithTheGame,
  switchesComeFirst,
  rulesAreOn,
  namesAreExact,
  stagingIsPlain,
  buyFollowsItsThrow,
  prisonersDoNoBusiness,
];
