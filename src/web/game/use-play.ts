import { useContext, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { describeError, describeSum, type PlayerAction, type Seat } from "../../index.js";
import {
  groupColours,
  guardTable,
  type TableClient,
  type TableRefusal,
  UserInterfaceConnector,
} from "../../table/index.js";
import { LanguageContext } from "../messages/index.js";
import { useStore } from "../parts/use-store.js";
import type { Game } from "./context.js";
import { useCatalogue } from "./use-catalogue.js";

export interface Seating {
  readonly client: TableClient;
  /** Whether this screen plays a seat, as long as no bot does. */
  readonly plays: (seat: Seat) => boolean;
  /** Why no move can be made at all. */
  readonly blocked?: string | undefined;
  /** Words a refusal that does not come from the rules. */
  readonly explain?: (refusal: TableRefusal) => string | undefined;
}

/** Milliseconds for which a refusal is shown. */
const REFUSAL_TIME = 6000;

/** A table as this screen plays it, and what went wrong with the last move. */
export function usePlay({ client, plays, blocked, explain }: Seating, show: Game["show"]) {
  const { language: tag, t } = useContext(LanguageContext);
  const guard = useMemo(() => guardTable(client, { plays }), [client]);
  useLayoutEffect(() => guard.close, [guard]);
  const { view, bots, revision, passed, settling } = useStore(guard.subscribe, guard.getSnapshot);
  const language = useCatalogue(client.game, view.rules);
  const ui = new UserInterfaceConnector(view, client.game);
  const places = useMemo(() => ui.places(language), [view, language]);
  const groups = useMemo(() => groupColours(view.rules), [view.rules]);

  const [refused, setRefused] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setRefused(undefined), REFUSAL_TIME);
    return () => clearTimeout(timer);
  }, [refused]);
  // A plug-in may throw in a move, which is then not made.
  const [fault, setFault] = useState<{ readonly revision: number; readonly cause: unknown }>();
  const onFault = (cause: unknown) => setFault({ revision, cause });

  const sum = (amount: number) => describeSum(amount, view, language);
  function word(refusal: TableRefusal): string {
    if (refusal.code === "bidTooLow" && refusal.least > 1) return t.outbid(sum(refusal.least - 1));
    return explain?.(refusal) ?? describeError(refusal, view, language);
  }

  async function act(action: PlayerAction, onAccepted?: () => void) {
    // The second half of a double tap needs no message.
    if (guard.getSnapshot().settling) return;
    try {
      const refusal = await guard.act(action);
      setRefused(refusal && word(refusal));
      if (!refusal) onAccepted?.();
    } catch (cause) {
      onFault(cause);
    }
  }

  const name = (seat: Seat) => view.players[seat]?.name ?? "";
  const mine = view.players.flatMap(({ out }, seat) => (!out && !bots[seat] && plays(seat) ? [seat] : []));
  const asked = client.game.plugins ? mine.filter((seat) => ui.player(seat).awaited) : [];
  const answers = asked.flatMap((seat) => ui.prompt(seat, language).options);
  const game: Game = {
    ...{ view, ui, places, t, language, name, sum, show, blocked, mine, passed, settling },
    rejoin: guard.rejoin,
    picks: answers.filter(({ action, place }) => action.type === "plugin" && place !== null),
    groupPaint(place) {
      const colours = groups.find(({ group }) => places[place]?.kind === "street" && group === places[place].group);
      return { "--group": colours?.full, "--group-light": colours?.light };
    },
    extra: (built) =>
      ui.extraBuildings(language).find(({ plugin, name }) => plugin === built.plugin && name === built.name) ?? {
        symbol: "?",
        text: built.name,
      },
    names: (seats) => new Intl.ListFormat(tag).format(seats.map(name)),
    whyNot(action) {
      const refusal = ui.checkAction(action);
      return refusal ? word(refusal) : blocked;
    },
    act: (action, onAccepted) => void act(action, onAccepted),
  };
  const trouble =
    fault?.revision === revision ? { title: t.moveFailed, cause: fault.cause } : refused && { title: refused };
  return { game, bots, revision, trouble, onFault };
}
