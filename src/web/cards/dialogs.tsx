import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  title: string;
  /** The label of the main button. */
  action: string;
  /** A second way to accept it. */
  other?: string;
  /** Gets the control named "answer", and whether the second way was taken. */
  accept: (answer: string, other: boolean) => void;
  close: () => void;
  children: ComponentChildren;
}

export function Dialog(props: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const submit = (event: SubmitEvent): void => {
    const answer = new FormData(event.target as HTMLFormElement).get("answer");

    event.preventDefault();
    dialog.current?.close();
    props.close();
    props.accept(typeof answer === "string" ? answer : "", !!event.submitter?.dataset.other);
  };

  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="question" aria-label={props.title} onClose={props.close}>
      <form onSubmit={submit}>
        <h2>{props.title}</h2>
        {props.children}
        <div class="toolbar">
          <button class="primary">{props.action}</button>
          {props.other && <button data-other="yes">{props.other}</button>}
          <button type="button" class="quiet" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}

interface Asking {
  title: string;
  help: string;
  value: string;
  accept: (answer: string) => void;
  close: () => void;
}

export function NameDialog(props: Asking & { label: string }): JSX.Element {
  return (
    <Dialog {...props} action="OK" accept={(name) => props.accept(name.trim())}>
      <label class="field">
        {props.label}
        <input
          name="answer"
          required
          autocomplete="off"
          defaultValue={props.value}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <p class="hint">{props.help}</p>
    </Dialog>
  );
}

export function TextDialog(props: Asking & { atCursor?: (text: string) => void }): JSX.Element {
  return (
    <Dialog
      {...props}
      action="Replace the sheet"
      other={props.atCursor && "Paste at the cursor"}
      accept={(text, other) => (other ? props.atCursor : props.accept)?.(text)}
    >
      <p class="hint">{props.help}</p>
      <textarea
        name="answer"
        aria-label="The table"
        required
        rows={10}
        spellcheck={false}
        defaultValue={props.value}
      />
    </Dialog>
  );
}

export function TabDialog(props: Asking & { tabs: string[] }): JSX.Element {
  return (
    <Dialog {...props} action="Use this tab">
      <label class="field">
        Tab
        <select name="answer">
          {props.tabs.map((tab) => (
            <option key={tab} selected={tab.toLowerCase() === props.value.toLowerCase()}>
              {tab}
            </option>
          ))}
        </select>
      </label>
      <p class="hint">{props.help}</p>
    </Dialog>
  );
}
