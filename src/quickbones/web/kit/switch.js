import { h } from "./dom.js";

/**
 * A checkbox drawn as half a domino that slides in a slot: blank when off, and with a pip when on.
 * @param {import("./dom.js").Props} props
 */
export function toggleSwitch(props) {
  const input = h("input", { ...props, type: "checkbox", role: "switch" });
  return { input, element: h("span", "switch", input, h("i")) };
}
