import { Button, Link } from "../kit/button.jsx";
import { Tile } from "../kit/tile.jsx";
import { phrase } from "../kit/wording.js";
import "./trouble.css";

/**
 * A page that says one thing.
 * @param {{ title: string, children?: import("preact").ComponentChildren }} props Its children lead out of it.
 */
export function Trouble({ title, children }) {
  return (
    <div class="trouble">
      <Tile a={0} b={0} />
      <h1>{title}</h1>
      <div class="row">
        {children}
        <Link href="./">{phrase("Home")}</Link>
      </div>
    </div>
  );
}

/** @param {{ error: unknown }} props One that reloading may mend. */
export function Failure({ error }) {
  return (
    <Trouble title={error instanceof Error ? error.message : String(error)}>
      <Button kind="primary" onClick={() => location.reload()}>
        {phrase("Try again")}
      </Button>
    </Trouble>
  );
}
