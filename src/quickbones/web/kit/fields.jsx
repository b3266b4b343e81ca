/** Labelled controls. Each shows what is so, and only asks for a change. */

import { useId } from "preact/hooks";
import "./fields.css";

/** @import { ComponentChildren } from "preact" */

/**
 * @param {object} props
 * @param {ComponentChildren} props.label
 * @param {ComponentChildren} [props.help]
 * @param {(naming: { id: string, "aria-describedby"?: string }) => ComponentChildren} props.children
 */
export function Field({ label, help, children }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": help ? `${id}-help` : undefined })}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

/**
 * Half a domino that slides in a slot: blank when off, and with a pip when on.
 * @param {{ label: ComponentChildren, help?: string, name?: string, isOn: boolean, set: (isOn: boolean) => unknown }} props
 */
export function Switch({ label, help, name, isOn, set }) {
  return (
    <Field label={label} help={help}>
      {(naming) => (
        <button
          type="button"
          class="switch"
          role="switch"
          name={name}
          aria-checked={isOn}
          onClick={() => set(!isOn)}
          {...naming}
        >
          <i />
        </button>
      )}
    </Field>
  );
}

/**
 * @template {string | number} T
 * @param {object} props
 * @param {ComponentChildren} props.label
 * @param {ComponentChildren} [props.help]
 * @param {string} [props.name]
 * @param {{ value: T, text: string, lang?: string }[]} props.choices
 * @param {T} props.value
 * @param {(value: T) => unknown} props.set
 */
export function Choice({ label, help, name, choices, value, set }) {
  return (
    <Field label={label} help={help}>
      {(naming) => (
        <select
          name={name}
          value={value}
          onChange={(event) => set(choices[event.currentTarget.selectedIndex].value)}
          {...naming}
        >
          {choices.map((each) => (
            <option key={each.value} value={each.value} lang={each.lang}>
              {each.text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
