/** Personal settings. */

import { isStatic } from "#edition";
import { Dialog } from "../../kit/dialog.jsx";
import { Choice, Field, Switch } from "../../kit/fields.jsx";
import { inputKind } from "../../kit/input.js";
import { prefs, setPrefs } from "../../kit/saved.js";
import { toast } from "../../kit/speak.js";
import { Tile } from "../../kit/tile.jsx";
import { phrase } from "../../kit/wording.js";
import { OwnName } from "../people/name.jsx";
import "./settings.css";

export function Settings() {
  return (
    <Dialog title={phrase("Settings")}>
      <Field label={phrase("Your name")}>{({ id }) => <OwnName id={id} />}</Field>
      <Language />
      <fieldset class="tile-faces">
        <legend>{phrase("Tiles show")}</legend>
        <FaceChoice value="auto" label={phrase("Pips up to 9")} small="pips" big="numerals" />
        <FaceChoice value="pips" label={phrase("Always pips")} small="pips" big="pips" />
        <FaceChoice value="numerals" label={phrase("Always numerals")} small="numerals" big="numerals" />
      </fieldset>
      <Preference name="music" label={phrase("Music on the beat")} help={phrase("A tune in time with Loop’s flips.")} />
      <Preference name="calm" label={phrase("Less motion")} help={phrase("Nothing flies, shakes or spins.")} />
      {inputKind() === "touch" && (
        <Preference
          name="leftHanded"
          label={phrase("Left-handed")}
          help={phrase("With the phone on its side, the buttons go on the left.")}
        />
      )}
      {!isStatic && (
        <Preference
          name="pings"
          label={phrase("Show pings")}
          help={phrase("Under every name. A bad one always shows.")}
        />
      )}
    </Dialog>
  );
}

function Language() {
  const language = globalThis.quickbonesLanguage;
  if (!language) return null;
  /** @param {string} choice Empty to follow the browser. */
  const choose = (choice) => {
    const tag = choice || language.preferred();
    language.use(tag, () => {
      if (language.tag === tag) setPrefs({ language: choice });
      else toast(phrase("That language could not be loaded. Check the connection."));
    });
  };
  const named = Object.entries(language.names).map(([tag, text]) => ({ value: tag, text, lang: tag }));
  return (
    <Choice
      name="language"
      label={phrase("Language")}
      help={language.tag !== "en" && phrase("Translated by a model, and not checked by a native speaker.")}
      choices={[{ value: "", text: phrase("Automatic") }, ...named]}
      value={prefs.language}
      set={choose}
    />
  );
}

/** @param {{ value: string, label: string, small: string, big: string }} props How a small set and a big one look. */
function FaceChoice({ value, label, small, big }) {
  return (
    <label>
      <input type="radio" name="faces" checked={prefs.faces === value} onChange={() => setPrefs({ faces: value })} />
      <span class="tile-face felt">
        <span data-faces={small}>
          <Tile a={2} b={5} />
        </span>
        <span data-faces={big}>
          <Tile a={9} b={12} />
        </span>
        <span>{label}</span>
      </span>
    </label>
  );
}

/** @param {{ name: "music" | "calm" | "pings" | "leftHanded", label: string, help: string }} props */
function Preference({ name, label, help }) {
  return <Switch label={label} help={help} isOn={prefs[name]} set={(isOn) => setPrefs({ [name]: isOn })} />;
}
