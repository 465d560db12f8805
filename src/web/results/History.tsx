import type { JSX } from "preact";
import type { Entry } from "../project/project";
import { sameVersion } from "./compare";
import type { Desk } from "./desk";
import { isUnfinished } from "./folder";
import { dateWords } from "./words";

function Item({ desk, entry }: { desk: Desk; entry: Entry }): JSX.Element {
  return (
    <li>
      <button
        aria-current={desk.view.value === entry.number}
        onClick={() => desk.show(entry.number)}
      >
        <span>
          {entry.number}. {entry.title}
        </span>
        <span class="hint">
          {isUnfinished(entry) && <b>Stopped · </b>}
          {dateWords(entry.date)}
          {!sameVersion(entry.version, desk.version) && " · earlier version"}
        </span>
      </button>
    </li>
  );
}

export function History({ desk }: { desk: Desk }): JSX.Element {
  return (
    <nav class="history" aria-label="History">
      <button class={desk.view.value === "ask" ? "" : "primary"} onClick={() => desk.show("ask")}>
        New study
      </button>
      {desk.history.length === 0 && (
        <p class="hint">Every result is kept here, with the game as it was.</p>
      )}
      <ul>
        {desk.history.toReversed().map((entry) => (
          <Item key={entry.number} desk={desk} entry={entry} />
        ))}
      </ul>
    </nav>
  );
}
