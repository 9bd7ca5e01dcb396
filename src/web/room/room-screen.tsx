import type { ComponentChildren } from "preact";
import type { Room, RoomSnapshot } from "../../table/index.js";
import { useMessages } from "../messages/index.js";
import { Bar, LanguageChoice } from "../parts/bar.js";
import { Button } from "../parts/button.js";
import { CodeForm } from "./code-form.js";
import { JoinForm, Lobby } from "./lobby.js";
import { hasCode, RoomProblem } from "./problem.js";
import { RoomGame } from "./room-game.js";
import { Connection } from "./status.js";
import { useVisit } from "./use-visit.js";
import { useRoomWords } from "./words/index.js";

export interface RoomScreenProps {
  readonly code: string;
  readonly link: string;
  /** The room that this page has just made, if any. */
  readonly created: Room | undefined;
}

/** A room at any stage: its door, its lobby or its game. */
export function RoomScreen({ code, link, created }: RoomScreenProps) {
  const t = useMessages();
  const words = useRoomWords();
  const visit = useVisit(code, link, created);
  const { room, snapshot, trouble, name, isGone, isCutOff, hasKey, offered, resume } = visit;
  const namesake = snapshot?.seats.find((seat) => seat.taken && seat.name?.toLowerCase() === name.toLowerCase());
  const notices = (
    <>
      <RoomProblem error={trouble} name={name} />
      {hasCode(trouble, "nameTaken") && namesake?.present === false && <p>{words.ifYourName}</p>}
      {offered.length > 0 && (
        <p class="notice">{words.seatedAlready(offered.flatMap((seat) => seat.name ?? []).join(", "))}</p>
      )}
      {offered.map((seat) => (
        <Button key={seat.key} look="primary" onClick={() => resume(seat.key)}>
          {offered.length > 1 && seat.name ? `${words.takeBack}: ${seat.name}` : words.takeBack}
        </Button>
      ))}
      {isCutOff && !isGone && offered.length === 0 && (
        <Button onClick={() => resume()}>{hasKey ? words.takeBack : words.retry}</Button>
      )}
    </>
  );

  if (room && snapshot?.table) {
    return (
      <RoomGame key={room} room={room} snapshot={snapshot} table={snapshot.table}>
        {snapshot.seat === null && offered.length === 0 && <p class="notice">{words.cameLate}</p>}
        {notices}
      </RoomGame>
    );
  }
  if (room && snapshot && !isCutOff) {
    return (
      <Frame connection={snapshot.connection}>
        <Lobby
          {...{ room, snapshot }}
          hasSeat={offered.length > 0}
          onJoin={visit.join}
          onLeave={() => void visit.leave()}
        >
          {notices}
        </Lobby>
      </Frame>
    );
  }
  return (
    <Frame>
      <Door title={t.roomTitle(code)}>
        {!isCutOff && <p role="status">{words.connection.connecting}</p>}
        {notices}
        {isGone && <LinkHelp typed={code} />}
        {/* With no room for another spectator, there may still be a seat. */}
        {isCutOff && !isGone && !room && !hasKey && offered.length === 0 && <JoinForm onJoin={visit.join} />}
      </Door>
    </Frame>
  );
}

/** For an address that is neither the start page nor a room's. */
export function MistypedLink({ path }: { readonly path: string }) {
  // A message often adds its own full stop or bracket to a link.
  const typed = path.replace(/.*\/|%\w\w|[^\w/]/g, "");
  return (
    <Frame>
      <Door title={useRoomWords().notFound}>
        <LinkHelp typed={typed} />
      </Door>
    </Frame>
  );
}

function LinkHelp({ typed }: { readonly typed: string }) {
  return (
    <>
      <p>{useRoomWords().checkLink}</p>
      <CodeForm first={typed} />
    </>
  );
}

function Door({ title, children }: { readonly title: string; readonly children: ComponentChildren }) {
  return (
    <section class="panel stack">
      <h2 class="room-title">{title}</h2>
      {children}
      <a class="button" href="./">
        {useMessages().home}
      </a>
    </section>
  );
}

function Frame(props: { readonly connection?: RoomSnapshot["connection"]; readonly children: ComponentChildren }) {
  return (
    <>
      <Bar>
        {props.connection && <Connection state={props.connection} />}
        <LanguageChoice />
      </Bar>
      <main class="home single">{props.children}</main>
    </>
  );
}
