import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "./Dialog";

interface Licence {
  name: string;
  text: string;
}

/** The bundler writes them into the page. */
function licences(): Licence[] {
  return JSON.parse(document.getElementById("licences")?.textContent ?? "[]") as Licence[];
}

export function Licences(): JSX.Element {
  const open = useSignal(false);

  return (
    <>
      <button class="quiet" onClick={() => (open.value = true)}>
        Licences
      </button>
      {open.value && (
        <Dialog title="Licences" dismiss="Close" onClose={() => (open.value = false)}>
          <p class="hint">This page holds Evenhand, and the work of others that it is built on.</p>
          <div class="shell-licences">
            {licences().map(({ name, text }) => (
              <details key={name}>
                <summary>{name}</summary>
                <pre>{text}</pre>
              </details>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
