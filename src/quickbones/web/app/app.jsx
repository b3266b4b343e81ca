import { useErrorBoundary, useLayoutEffect, useReducer } from "preact/hooks";
import { edition } from "#edition";
import { onChange } from "../kit/changes.js";
import { Dialogs } from "../kit/dialog.jsx";
import { toastText } from "../kit/speak.js";
import { phrase } from "../kit/wording.js";
import { LinkTrouble } from "../pages/table/cut-off.jsx";
import { VisitContext } from "../pages/table/use-visit.js";
import { Failure } from "../pages/trouble.jsx";
import { here } from "./navigation.js";
import { routeFor } from "./routes.js";

/** All that is on the screen, drawn again from state after every change. */
export function App() {
  const [, drawAgain] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useLayoutEffect(() => {
    // The first page may have changed something as it arrived.
    drawAgain(null);
    return onChange(() => drawAgain(null));
  }, []);
  const toast = toastText();
  const notices = (
    <>
      {here.visit && <LinkTrouble />}
      {toast && (
        <div key={toast} class="toast" role="alert">
          {toast}
        </div>
      )}
    </>
  );
  return (
    <VisitContext.Provider value={here.visit}>
      {edition.Loading && <edition.Loading isAwaited={here.awaitsRooms} />}
      {!here.awaitsRooms && <Page key={here.count} />}
      <Dialogs notices={notices} />
    </VisitContext.Provider>
  );
}

function Page() {
  const [fault] = useErrorBoundary((error) => console.error(error));
  if (fault) return <Failure error={new Error(phrase("Quickbones could not be loaded."))} />;
  if (here.failure) return <Failure error={here.failure} />;
  const route = routeFor(here.address);
  return <route.Page {...here.address} />;
}
