/** The version to compare with, and what has changed since. */
import type { JSX } from "preact";
import type { Entry } from "../project/project";
import { describe } from "../rules/describe";
import { changesBetween, sameVersion, variantBetween, type Described } from "./compare";
import { Choice, type Subject } from "./fields";
import { useLoaded } from "./loaded";
import { dateWords } from "./words";

const MOST_CHANGES = 8;

/** The entries of other versions than today's, the latest first. */
export function olderEntries({ desk, version }: Subject): Entry[] {
  return desk.history.filter((entry) => !sameVersion(entry.version, version)).reverse();
}

export async function described({ version }: Entry): Promise<Described> {
  return { version, game: await describe(version) };
}

function Changes({ old, now }: { old: Described; now: Described }): JSX.Element {
  const changes = changesBetween(old, now);

  return (
    <>
      <ul aria-label="What has changed">
        {changes.slice(0, MOST_CHANGES).map((change) => (
          <li key={change}>{change}</li>
        ))}
        {changes.length > MOST_CHANGES && <li>And {changes.length - MOST_CHANGES} more.</li>}
      </ul>
      <p class="hint">
        {variantBetween(old, now)
          ? "Both versions play the same deals, so even a small effect shows."
          : "More than settings and cards has changed, so each version plays by itself. A small effect takes more games to show."}
      </p>
    </>
  );
}

export function CompareFields(subject: Subject): JSX.Element {
  const entries = olderEntries(subject);
  const { baseline } = subject.desk;
  const entry = entries.find(({ number }) => number === baseline.value) ?? entries[0];
  const old = useLoaded(entry, async () => entry && described(entry));
  const options = entries.map(({ number, title, date }) => ({
    value: `${number}`,
    label: `${number}. ${title}, ${dateWords(date)}`,
  }));

  return (
    <div class="whole">
      <Choice
        name="entry"
        label="Compare with the game as it was in"
        options={options}
        value={`${baseline.value ?? ""}`}
        onPick={(value) => (baseline.value = Number(value))}
      />
      {old.value && !old.pending && <Changes old={old.value} now={subject} />}
    </div>
  );
}
