import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import type { Language } from "../index.js";
import { type Room, roomCodeIn } from "../table/index.js";
import { Home } from "./home/home.js";
import { LocalGame } from "./local/local-game.js";
import { keptGame } from "./local/tables.js";
import { useKeptTable } from "./local/use-kept-table.js";
import { LanguageContext, languageFor, LANGUAGES } from "./messages/index.js";
import { Problem } from "./parts/problem.js";
import { useStore } from "./parts/use-store.js";
import { RoomScreen } from "./room/room-screen.js";
import { keep, recall } from "./storage.js";
import { type Variant, VariantContext } from "./variant.js";

const readAddress = () => location.href;

function onNavigation(listener: () => void): () => void {
  addEventListener("popstate", listener);
  return () => removeEventListener("popstate", listener);
}

/** The address says which screen is on show, so that a reload and the Back button work. */
function Screen() {
  const address = useStore(onNavigation, readAddress);
  const { origin, pathname, hash } = new URL(address);
  const [created, setCreated] = useState<Room>();
  const { table, error, setTable } = useKeptTable(hash === "#play");
  useLayoutEffect(() => scrollTo(0, 0), [address]);
  // A path that ends in a slash is a proxy's folder, however much its name looks like a code.
  const code = pathname.endsWith("/") ? undefined : roomCodeIn(pathname);
  if (code) return <RoomScreen key={code} code={code} link={origin + pathname} created={created} />;
  if (hash === "#play" && table) return <LocalGame table={table} />;
  return (
    <Home
      canResume={table ? table.getSnapshot().view.phase.type !== "over" : !error && keptGame() !== undefined}
      keptError={error}
      onRoom={(room) => {
        history.pushState(null, "", room.link);
        setCreated(room);
      }}
      onTable={(opened) => {
        setTable(opened);
        location.hash = "play";
      }}
    />
  );
}

interface Props {
  readonly variant?: Variant | undefined;
  /** Why the server's variant would not load. */
  readonly fault?: unknown;
}

export function App({ variant, fault }: Props) {
  const [language, setLanguage] = useState(() => languageFor([recall("language") ?? "", ...navigator.languages]));
  const [crash] = useErrorBoundary((error) => reportError(error)) as [unknown, unknown];
  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  function choose(chosen: Language) {
    keep("language", chosen);
    setLanguage(chosen);
  }
  if (crash ?? fault) return <Problem title={LANGUAGES[language].messages.crashed} cause={crash ?? fault} />;
  return (
    <LanguageContext.Provider value={{ language, choose }}>
      <VariantContext.Provider value={variant}>
        <Screen />
      </VariantContext.Provider>
    </LanguageContext.Provider>
  );
}
