import { restocked, withoutCard } from "./core/holdings.js";
import { deedAt, playerAt } from "./core/lookup.js";
import type { GameEvent } from "./events.js";
import type { Bank, Deed, Party, Player, Seat, Turn } from "./state.js";

/** What a board shows. A state or a view will do wherever one is asked for. */
export interface Scene {
  readonly players: readonly Player[];
  readonly deeds: readonly Deed[];
  readonly bank: Bank;
  readonly turn: Pick<Turn, "player" | "round" | "dice">;
}

/** Just what the board shows of a state or a view. */
export function sceneOf({ players, deeds, bank, turn: { player, round, dice } }: Scene): Scene {
  return { players, deeds, bank, turn: { player, round, dice } };
}

/**
 * Advances what a board shows by one event, for animation. Folded over a move's events from the old state, it comes to
 * `sceneOf` the new one.
 */
export function applyEvent(before: Scene, event: GameEvent): Scene {
  const scene = sceneOf(before);
  switch (event.type) {
    case "turnStarted":
      return { ...scene, turn: { ...scene.turn, player: event.player, round: event.round } };
    case "rolled":
      return { ...scene, turn: { ...scene.turn, dice: event.dice } };
    case "moved":
      return withPlayer(scene, event.player, () => ({ position: event.to }));
    case "paid":
      return withCash(withCash(scene, event.from, -event.amount), event.to, event.amount);
    case "jailCardMoved": {
      const { deck, card } = event;
      const taken = withPlayer(scene, event.from, ({ jailCards }) => ({ jailCards: withoutCard(jailCards, event) }));
      return withPlayer(taken, event.to, ({ jailCards }) => ({ jailCards: [...jailCards, { deck, card }] }));
    }
    case "jailed":
    case "released":
      return withPlayer(scene, event.player, () => ({ inJail: event.type === "jailed", jailTurns: 0 }));
    case "stayedInJail":
      return withPlayer(scene, event.player, () => ({ jailTurns: event.turns }));
    case "deedMoved": {
      const { place } = event;
      const taken = withPlayer(scene, event.from, ({ deeds }) => ({ deeds: deeds.filter((held) => held !== place) }));
      const given = withPlayer(taken, event.to, ({ deeds }) => ({ deeds: [...deeds, place] }));
      return withDeed(given, place, { owner: event.to });
    }
    case "buildingsChanged": {
      const { place, houses, hotel, extra } = event;
      const old = deedAt(scene, place);
      const deed = { owner: old.owner, houses, hotel, mortgaged: old.mortgaged, ...(extra && { extra }) };
      return { ...scene, deeds: scene.deeds.with(place, deed), bank: restocked(scene.bank, old, deed) };
    }
    case "mortgageChanged":
      return withDeed(scene, event.place, { mortgaged: event.mortgaged });
    case "playerOut":
      return withPlayer(scene, event.player, () => ({ out: true, inJail: false, jailTurns: 0 }));
    case "rulesChanged":
      return { ...scene, bank: event.bank };
    default:
      return scene;
  }
}

function withPlayer(scene: Scene, seat: Seat | null, change: (player: Player) => Partial<Player>): Scene {
  if (seat === null) return scene;
  const player = playerAt(scene, seat);
  return { ...scene, players: scene.players.with(seat, { ...player, ...change(player) }) };
}

function withDeed(scene: Scene, place: number, change: Partial<Deed>): Scene {
  return { ...scene, deeds: scene.deeds.with(place, { ...deedAt(scene, place), ...change }) };
}

function withCash(scene: Scene, party: Party, amount: number): Scene {
  if (party === "bank") return scene;
  if (party === "pot") return { ...scene, bank: { ...scene.bank, pot: scene.bank.pot + amount } };
  return withPlayer(scene, party, ({ cash }) => ({ cash: cash + amount }));
}
