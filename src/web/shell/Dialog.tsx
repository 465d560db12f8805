import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  children: ComponentChildren;
  /** The label of the button that does nothing but close it. */
  dismiss: string;
  /** A step that cannot be undone, which the dialog asks about. */
  danger?: { label: string; act: () => void };
  onClose: () => void;
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, children, dismiss, danger, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  function confirm(): void {
    dialog.current?.close();
    danger?.act();
  }

  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="shell-dialog" aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      {children}
      <div class="toolbar">
        <button onClick={() => dialog.current?.close()}>{dismiss}</button>
        {danger && (
          <button class="danger" onClick={confirm}>
            {danger.label}
          </button>
        )}
      </div>
    </dialog>
  );
}
