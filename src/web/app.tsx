import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../index.js";
import { type Room, roomCodeIn } from "../table/index.js";
import { Home } from "./home/home.js";
import { LocalGame } from "./local/local-game.js";
import { useKeptTable } from "./local/use-kept-table.js";
import { LanguageContext, type LoadedLanguage, loadLanguage } from "./messages/index.js";
import { Problem } from "./parts/problem.js";
import { useLoaded } from "./parts/use-loaded.js";
import { useStore } from "./parts/use-store.js";
import type { RoomScreenProps } from "./room/room-screen.js";
import { keep } from "./storage.js";
import { type Variant, VariantContext } from "./variant.js";

const readAddress = () => location.href;

function onNavigation(listener: () => void): () => void {
  addEventListener("popstate", listener);
  return () => removeEventListener("popstate", listener);
}

function RoomOnDemand(props: RoomScreenProps) {
  const rooms = useLoaded(() => import("./room/room-screen.js"));
  return rooms && <rooms.RoomScreen {...props} />;
}

function MistypedOnDemand({ path }: { readonly path: string }) {
  const rooms = useLoaded(() => import("./room/room-screen.js"));
  return rooms && <rooms.MistypedLink path={path} />;
}

/** The address says which screen is on show, so that a reload and the Back button work. */
function Screen() {
  const address = useStore(onNavigation, readAddress);
  const { origin, pathname, hash } = new URL(address);
  const [created, setCreated] = useState<Room>();
  const { table, error, isOpening, setTable } = useKeptTable(hash === "#play");
  useLayoutEffect(() => scrollTo(0, 0), [address]);
  // A path that ends in a slash is a proxy's folder, however much its name looks like a code.
  const code = pathname.endsWith("/") ? undefined : roomCodeIn(pathname);
  if (code) return <RoomOnDemand key={code} code={code} link={origin + pathname} created={created} />;
  if (!/(\/|\.html)$/i.test(pathname)) return <MistypedOnDemand path={pathname} />;
  if (hash === "#play" && table) return <LocalGame key={table} table={table} onTable={setTable} />;
  if (isOpening) return null;
  return (
    <Home
      table={table}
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

export function App({ first, variant }: { readonly first: LoadedLanguage; readonly variant: Variant | undefined }) {
  const [loaded, setLoaded] = useState(first);
  const wanted = useRef(first.language);
  const [fault, setFault] = useState<unknown>();
  const [crash] = useErrorBoundary((error) => reportError(error)) as [unknown, unknown];
  useLayoutEffect(() => {
    document.documentElement.lang = loaded.language;
  }, [loaded]);
  function choose(language: Language) {
    keep("language", language);
    wanted.current = language;
    loadLanguage(language).then((next) => wanted.current === language && setLoaded(next), setFault);
  }
  if (crash ?? fault) return <Problem title={loaded.t.crashed} cause={crash ?? fault} />;
  return (
    <LanguageContext.Provider value={{ ...loaded, choose }}>
      <VariantContext.Provider value={variant}>
        <Screen />
      </VariantContext.Provider>
    </LanguageContext.Provider>
  );
}
