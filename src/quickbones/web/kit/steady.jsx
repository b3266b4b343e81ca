import { useRef } from "preact/hooks";
import { useLife } from "./hooks.js";
import { guardNewControls } from "./stray-taps.js";

/**
 * A box in which news can bring a control, or give one another meaning. Such a control ignores presses at first.
 * @param {import("preact").HTMLAttributes<HTMLDivElement>} props
 */
export function Steady(props) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLife([], (signal) => box.current && guardNewControls(box.current, signal));
  return <div ref={box} {...props} />;
}
