import { describeCard, describeEvent, type GameEvent, type Scene, type Throw } from "../../index.js";
import { useGame } from "../game/context.js";
import { Icon } from "../parts/icon.js";

/** The pips of each face, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({ face }: { readonly face: number }) {
  return (
    <svg class="die" viewBox="0 0 40 40">
      <rect x="1" y="1" width="38" height="38" rx="8" />
      {PIPS[face - 1]?.map((pip) => (
        <circle key={pip} cx={11 + (pip % 3) * 9} cy={11 + Math.floor(pip / 3) * 9} r="3.3" />
      ))}
    </svg>
  );
}

function Dice({ dice }: { readonly dice: Throw }) {
  const { t } = useGame();
  const faces = dice.filter((face) => face > 0);
  return (
    <div class="strip" role="img" aria-label={faces.length > 1 ? t.dice(...dice) : t.die(dice[0])}>
      {faces.map((face, index) => (
        <Die key={`${index} ${dice.join()}`} face={face} />
      ))}
    </div>
  );
}

/** A chance that a plug-in took with the last throw, such as a die of its own. */
function chanceWithThrow(events: readonly GameEvent[]): GameEvent | undefined {
  const thrown = events.findLastIndex(({ type }) => type === "rolled");
  const next = thrown < 0 ? undefined : events[thrown + 1];
  return next?.type === "plugin" && next.byChance ? next : undefined;
}

/** The dice, the card that the last throw drew, and what the bank has left. */
export function Centre({ scene, events }: { readonly scene: Scene; readonly events: readonly GameEvent[] }) {
  const { t, view, language, sum, name } = useGame();
  const { bank, turn } = scene;
  const last = events.findLast(
    (event) => event.type === "cardDrawn" || (event.type === "rolled" && event.reason !== "rent"),
  );
  const chance = chanceWithThrow(events);
  const { building } = view.rules;
  return (
    <div class="centre stack">
      <p class="facts">
        <b>{t.round(turn.round)}</b>
        {building && bank.houses !== null && <span>{`${t.houses} ${bank.houses}`}</span>}
        {building && bank.hotels !== null && <span>{`${t.hotels} ${bank.hotels}`}</span>}
        {view.rules.freeParkingPot && <span>{`${t.pot} ${sum(bank.pot)}`}</span>}
      </p>
      <div class="throw strip">
        {turn.dice && <Dice dice={turn.dice} />}
        {chance && <p class="chance">{describeEvent(chance, view, language)}</p>}
        {last?.type === "cardDrawn" && (
          <p class="drawn">
            <b>
              <Icon name={last.deck} /> {t.decks[last.deck]} · {name(last.player)}
            </b>
            {describeCard(last, view, language)}
          </p>
        )}
      </div>
      {/* For a phone, where the log is out of sight. */}
      <div class="latest" aria-hidden="true">
        {events.slice(last?.type === "cardDrawn" ? -1 : -3).map((event, index) => (
          <p key={index}>{describeEvent(event, view, language)}</p>
        ))}
      </div>
    </div>
  );
}
