import { useEffect } from "preact/hooks";
import { IconButton, Link } from "../kit/button.jsx";
import { useLasted } from "../kit/hooks.js";
import { Icon } from "../kit/icon.jsx";
import { inputKind } from "../kit/input.js";
import { prefs, setPrefs } from "../kit/saved.js";
import { isSoundHeldBack, startSound } from "../kit/sound.js";
import { phrase } from "../kit/wording.js";
import { openDialog } from "../state/dialogs.js";
import { Rules } from "./rules/rules.jsx";
import { Settings } from "./settings/settings.jsx";
import "./top-bar.css";

/** @import { ComponentChildren } from "preact" */
/** @import { Game, Situation } from "../types.js" */

/** Sound that is allowed has started by then. */
const SOUND_STARTS_MS = 600;

/**
 * @param {object} props
 * @param {string} [props.title]
 * @param {Game} [props.game] Whose rules it offers.
 * @param {() => Situation} [props.situation] For those rules, if they are not the usual ones.
 * @param {ComponentChildren} [props.lead] In place of the way home.
 * @param {ComponentChildren} [props.tail] In place of Settings.
 * @param {ComponentChildren} [props.children] For its middle.
 */
export function TopBar({ title, game, situation, lead = <HomeLink />, tail, children }) {
  useEffect(() => {
    document.title = title ? `${title} · Quickbones` : "Quickbones";
  }, [title]);
  return (
    <header class="top-bar">
      {lead}
      <h1>{title ?? "Quickbones"}</h1>
      <div class="between">{children}</div>
      {game && (
        <IconButton
          icon="help"
          label={phrase("How to play")}
          onClick={() => openDialog(() => <Rules game={game} situation={situation?.()} />)}
        />
      )}
      <IconButton
        icon={prefs.sound ? "sound" : "muted"}
        label={phrase("Sound")}
        aria-pressed={prefs.sound}
        onClick={() => setPrefs({ sound: !prefs.sound })}
      />
      {tail ?? <IconButton icon="settings" label={phrase("Settings")} onClick={() => openDialog(() => <Settings />)} />}
    </header>
  );
}

export function HomeLink() {
  return <Link kind="round" icon="home" href="#/" aria-label={phrase("Home")} title={phrase("Home")} />;
}

/**
 * Any press will do, so this is no button.
 * @param {{ isTv: boolean }} props
 */
export function SoundPrompt({ isTv }) {
  useEffect(startSound, []);
  if (!(useLasted("shown", SOUND_STARTS_MS) && isSoundHeldBack())) return null;
  const own = inputKind() === "touch" ? phrase("Tap for sound") : phrase("Click for sound");
  return (
    <p class="sound-prompt" role="status">
      <Icon name="muted" />
      {isTv ? phrase("Click or press OK for sound") : own}
    </p>
  );
}
