import type { PlayerAction } from "../engine/actions.js";
import type { EventOf, GameEvent } from "../engine/events.js";
import type { AnyPlugin } from "../engine/plugins/definition.js";
import type { Refusal } from "../engine/refusals.js";
import type { Phase, PhaseOf, Seat } from "../engine/state.js";
import type { DeckName } from "../rules/cards.js";
import type { Rules } from "../rules/rules.js";
import type { ActionDetails } from "./label.js";
import type { Language } from "./languages.js";
import type { Names } from "./names.js";
import type { GenericName } from "./places.js";

/** Wording of your own, to pass wherever a language is taken. Every key is optional, and always will be. */
export interface Catalogue {
  /** The language of whatever is left out: `"en"` by default. */
  readonly extends?: Language;
  /** The tag by which `Intl` joins lists, such as `"de"`. */
  readonly locale?: string;
  /** Writes a sum, given the rules' currency sign. */
  readonly money?: (sign: string, amount: number) => string;
  /** The game's `plugins`, for their wording. Each speaks the language of `locale` if it can, and else that of `extends`. */
  readonly plugins?: readonly AnyPlugin[];
  /** By the name that the rules give the place. */
  readonly places?: Readonly<Record<string, string>>;
  /** By the text that the rules give the card. A sum that is written `$50` or `€50` goes through `money`. */
  readonly cards?: Readonly<Record<string, string>>;
  /** The labels of moves. The sum that changes hands is added in brackets. */
  readonly actions?: { readonly [Type in PlayerAction["type"]]?: (details: ActionDetails, names: Names) => string };
  readonly events?: { readonly [Type in GameEvent["type"]]?: (event: EventOf<Type>, names: Names) => string };
  readonly refusals?: {
    readonly [Code in Refusal["code"]]?: (refusal: Extract<Refusal, { code: Code }>, names: Names) => string;
  };
  /** For each phase, the texts of its prompt. `form` is the label of its form. */
  readonly prompts?: {
    readonly [Type in Phase["type"]]?: {
      readonly title?: (phase: PhaseOf<Type>, names: Names) => string;
      readonly detail?: (phase: PhaseOf<Type>, names: Names) => string;
      readonly waiting?: (phase: PhaseOf<Type>, names: Names) => string;
      readonly form?: (seat: Seat, names: Names) => string;
    };
  };
  /** Where a player stands, and a prisoner's prompt. */
  readonly jail?: {
    readonly inside?: string;
    readonly visiting?: string;
    readonly title?: (player: string) => string;
    /** Before a throw for doubles. `fine` is given on the last, whose failure costs it. */
    readonly attempt?: (attempt: number, attempts: number, fine: string | undefined) => string;
    /** The same with one die, which makes no doubles. */
    readonly turn?: (turn: number, turns: number, fine: string | undefined) => string;
    readonly fineDue?: (fine: string) => string;
    /** The turns still to sit out after this one. */
    readonly wait?: (turns: number) => string;
  };
  /** The rows of a place's card. Keep them short. */
  readonly placeDetails?: {
    readonly price?: string;
    readonly rent?: string;
    readonly owning?: (count: number, groupSize: number) => string;
    readonly wholeGroup?: string;
    readonly buildings?: (houses: number, hotel: boolean) => string;
    readonly houseCost?: string;
    readonly hotelCost?: string;
    readonly mortgage?: string;
    readonly unmortgage?: string;
    readonly rentNow?: string;
    readonly timesThrow?: (sum: string) => string;
    readonly tax?: string;
    readonly ofAssets?: string;
    readonly salary?: string;
    readonly landing?: string;
    readonly prize?: string;
    readonly pot?: string;
    readonly fine?: string;
    readonly mostTurns?: string;
    readonly turns?: string;
  };
}

type Complete<Key extends keyof Catalogue> = Required<NonNullable<Catalogue[Key]>>;

type Four = readonly [string, string, string, string];
type Sixteen = readonly [...Four, ...Four, ...Four, ...Four];

/** An edition's card texts in the order of its decks, or `"asPrinted"` in the edition's own language. */
type Translation<Deck> = Readonly<Record<DeckName, Deck>> | "asPrinted";

/** The compiler asks a language that ships for every action, event and refusal, and every card of the presets. */
export interface ShippedCatalogue extends Required<Pick<Catalogue, "locale" | "money">> {
  readonly actions: Complete<"actions">;
  readonly events: Complete<"events">;
  readonly refusals: Complete<"refusals">;
  /** In the words of its cards. English has none: it calls each place as the rules do. */
  readonly places?: Readonly<Record<GenericName, string>>;
  readonly cards: { readonly classic: Translation<Sixteen>; readonly italian: Translation<Four> };
}

export interface ShippedPrompts {
  readonly phases: Complete<"prompts"> & Record<Phase["type"], { readonly title: unknown; readonly waiting: unknown }>;
  readonly jail: Complete<"jail">;
  readonly placeDetails: Complete<"placeDetails">;
  /** How the throws for the start went. */
  readonly start: (throws: string, player: string) => string;
  /** Labels that lean on their prompt's title. A move that gets none is labelled by `describeAction`. */
  readonly labels: {
    readonly [Type in PlayerAction["type"]]?: (sum: string, details: ActionDetails, rules: Rules) => string | undefined;
  };
}
