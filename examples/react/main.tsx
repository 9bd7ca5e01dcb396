import { describeError, describeEvent, describeSum } from "monopoly-accept";
import type { EditionName, PlayerAction, PresetName } from "monopoly-accept";
import { boardLayout, createTable, groupColours, guardTable, UserInterfaceConnector } from "monopoly-accept/table";
import type { PromptOption } from "monopoly-accept/table";
import { useEffect, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import "./style.css";

const YOU = 0;
const HUES = [350, 215, 40];
const RULES: (PresetName | EditionName)[] = ["official", "short", "mega", "junior", "uk", "brazil", "italian"];
const query = new URLSearchParams(location.search);
const game = (query.get("rules") ?? "official") as PresetName | EditionName;
const players = ["Ana", "Bia", "Caio"].map((name) => ({ name }));
const seed = Number(query.get("seed") ?? Date.now());
const table = createTable({ players, seed }, { game, bots: [null, "normal", "hard"], pace: "stepped" });
// Moves go through the guard, so that a double tap cannot answer a question that nobody has read.
const guard = guardTable(table);
// English, with the plug-ins' own words for their events and refusals.
const words = { plugins: table.game.plugins };

const token = (seat: number) => (
  <b key={seat} className="token" style={{ background: `hsl(${HUES[seat]} 85% 33%)` }}>
    {players[seat]?.name[0]}
  </b>
);

function Board({ ui }: { ui: UserInterfaceConnector }) {
  const { cells, ratio, depth } = boardLayout(ui.view.rules);
  const colours = new Map(groupColours(ui.view.rules).map(({ group, light }) => [group, light]));
  const news = table.getEvents().slice(-14).reverse();
  const extras = ui.extraBuildings();
  const places = cells.map(({ x, y, width, height }, index) => {
    const { label, group, price, owner, houses, hotel, extra, mortgaged, tokens } = ui.place(index);
    const box = { left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` };
    const symbol = extras.find(({ plugin, name }) => plugin === extra?.plugin && name === extra.name)?.symbol ?? "";
    const buildings = "▲".repeat(houses) + (hotel ? "■" : "") + symbol;
    const holder = owner === null ? price && describeSum(price, ui.view) : players[owner]?.name;
    return (
      <div
        key={index}
        className="place"
        style={{ ...box, background: owner === null ? "#fcfbf5" : `hsl(${HUES[owner]} 90% 92%)` }}
      >
        <span style={{ background: colours.get(group ?? ""), padding: "0.4cqw 0" }}>{label}</span>
        <span style={{ position: "absolute", inset: "35% 0 auto", fontSize: "1.4cqw" }}>{tokens.map(token)}</span>
        <span>{mortgaged ? <s title="Mortgaged">{holder}</s> : `${holder ?? ""} ${buildings}`}</span>
      </div>
    );
  });
  return (
    <div className="board" style={{ aspectRatio: ratio }}>
      <div className="log" style={{ inset: `${depth + 5}%` }}>
        {news.map((event) => describeEvent(event, ui.view, words)).join("\n")}
      </div>
      {places}
    </div>
  );
}

function Question({ ui, settling }: { ui: UserInterfaceConnector; settling: boolean }) {
  const [sum, setSum] = useState("");
  const [refusal, setRefusal] = useState("");
  const { asked, title, detail, waiting, notes, options, form } = ui.prompt(YOU);
  const business = options.filter((option) => option.business);
  const decision = ui.decision(YOU);
  const offer = decision?.type === "trade" ? decision : undefined;
  const terms = offer && describeEvent({ type: "tradeProposed", trade: offer.trade }, ui.view, words);
  const fees = offer && offer.fees > 0 && `Mortgage fees: ${describeSum(offer.fees, ui.view)}`;
  async function send(action: PlayerAction) {
    const error = await guard.act(action);
    setRefusal(error ? (error.cause ? "The game moved on. Look again." : describeError(error, ui.view, words)) : "");
  }
  const button = ({ action, label, reason, primary }: PromptOption) => {
    const style = primary ? { background: "#17603a", color: "white" } : { background: "white" };
    const isOff = settling || !!reason;
    return (
      <button key={JSON.stringify(action)} style={style} aria-disabled={isOff} onClick={() => send(action)}>
        {label}
      </button>
    );
  };
  return (
    <section>
      <h2 aria-live="polite">{asked.includes(YOU) || asked.length === 0 ? title : waiting}</h2>
      <p style={{ whiteSpace: "pre-line" }}>{[detail, terms, fees, ...notes].filter(Boolean).join("\n")}</p>
      {ui.view.phase.type === "auction" && (
        <input type="number" aria-label="Your bid" value={sum} onChange={({ target }) => setSum(target.value)} />
      )}
      {form?.type === "sum" && button(ui.fill(form, sum === "" ? form.least : Number(sum)))}
      {options.filter((option) => !option.business).map(button)}
      <p role="alert">{refusal}</p>
      <details open={decision?.type === "debt"} hidden={business.length === 0}>
        <summary>Build, sell and mortgage</summary>
        {business.map(button)}
      </details>
    </section>
  );
}

function Game() {
  const { view, revision, botToMove, settling, passed } = useSyncExternalStore(guard.subscribe, guard.getSnapshot);
  useEffect(() => {
    const timer = botToMove === null ? undefined : setTimeout(table.step, 600);
    return () => clearTimeout(timer);
  }, [revision, botToMove]);
  const ui = new UserInterfaceConnector(view, table.game);
  return (
    <>
      <Board ui={ui} />
      <aside style={{ flex: "0 1 24rem" }}>
        <select aria-label="New game" value={game} onChange={({ target }) => location.assign(`?rules=${target.value}`)}>
          {[...new Set([...RULES, game])].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        {ui.players().map(({ name, seat, cash, out, inJail, awaited }) => (
          <p key={name} className="player" aria-current={awaited}>
            {token(seat)} {name}: {out ? "out" : describeSum(cash, view)} {inJail && "(in jail)"}
          </p>
        ))}
        {/* The key empties the bid field for each new lot. */}
        <Question key={view.phase.type === "auction" ? view.phase.lot : ""} ui={ui} settling={settling} />
        {passed.includes(YOU) && <button onClick={() => guard.rejoin(YOU)}>Rejoin the auction</button>}
      </aside>
    </>
  );
}

createRoot(document.querySelector("main")!).render(<Game />);
