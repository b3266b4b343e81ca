import { useRef } from "preact/hooks";
import { Button } from "./button.jsx";

/** @param {{ label: string, icon?: import("./icon.jsx").IconName, accept?: string, take: (file: File) => unknown }} props */
export function FileButton({ label, icon, accept, take }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {HTMLInputElement} input */
  const choose = (input) => {
    const file = input.files?.[0];
    // Or choosing the same file again would do nothing.
    input.value = "";
    if (file) take(file);
  };
  return (
    <>
      <Button icon={icon} onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input ref={picker} type="file" accept={accept} hidden onChange={(event) => choose(event.currentTarget)} />
    </>
  );
}
