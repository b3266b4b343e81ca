/** The field for one of a game's options, made from its declaration. */

import { useState } from "preact/hooks";
import { Choice, Field, Switch } from "../../kit/fields.jsx";
import { phrase } from "../../kit/wording.js";
import { valueText } from "../../state/options.js";

/** @import { Option } from "../../protocol.js" */
/** @import { Value } from "../../types.js" */

/** @typedef {{ option: Option, value?: Value, set: (value: Value | null) => unknown }} Props Null puts the usual value back. */

/** @param {{ kind: "guard" | "house" }} props */
export function KindBadge({ kind }) {
  return <span class="badge">{kind === "guard" ? phrase("Guard") : phrase("House rule")}</span>;
}

/** @param {Props} props */
export function OptionField({ option, value = option.default, set }) {
  const { name, help } = option;
  const scale = name.endsWith("_ms") ? 1000 : 1;
  const label = (
    <>
      {scale > 1 ? phrase("{option} (seconds)", { option: option.label }) : option.label}
      {option.kind === "house" && <KindBadge kind="house" />}
    </>
  );
  const choose = (/** @type {Value} */ chosen) => set(chosen === option.default ? null : chosen);
  if (typeof value === "boolean") return <Switch name={name} label={label} help={help} isOn={value} set={choose} />;
  if (typeof value === "string") {
    const choices = option.choices.map((choice) => ({ value: choice, text: valueText(option, choice) }));
    return <Choice name={name} label={label} help={help} choices={choices} value={value} set={choose} />;
  }
  return (
    <Field label={label} help={help}>
      {(naming) => <NumberInput option={option} value={value} scale={scale} set={set} {...naming} />}
    </Field>
  );
}

/**
 * It follows the table, except while the player is typing in it.
 * @param {Props & { value: number, scale: number }} props
 */
function NumberInput({ option, value, scale, set, ...naming }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  /** @param {HTMLInputElement} input */
  const send = (input) =>
    input.reportValidity() && set(input.value === "" ? null : Math.round(input.valueAsNumber * scale));
  return (
    <input
      type="number"
      name={option.name}
      min={option.low / scale}
      max={option.high / scale}
      step={scale > 1 ? "any" : 1}
      value={draft ?? value / scale}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={(event) => send(event.currentTarget)}
      onBlur={() => setDraft(null)}
      {...naming}
    />
  );
}
