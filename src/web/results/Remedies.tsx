/** The changes that a result proposes, each to try or to adopt. */
import type { JSX } from "preact";
import { adopt } from "../cards/adopt";
import type { Entry, Version } from "../project/project";
import { describe, messageOf } from "../rules/describe";
import { sameVersion } from "./compare";
import type { Desk } from "./desk";
import { valuesOf, type Finding, type Result, type Settings } from "./documents";
import { useLoaded } from "./loaded";
import { jobOf, withPlayers, type Job } from "./runner";
import { assignments, settingsWords, variantFlag } from "./words";

const VARIANT = "remedy";
const FEWEST_GAMES = 1000;
const MOST_GAMES = 20000;

interface Remedy {
  settings: Settings;
  heading: string;
  text: string;
  /** Who plays its trial. A trial's own result has none. */
  table?: { agents: string; players: number | null; games: number };
}

function ofFinding({ remedy, headline, text, players }: Finding, agents: string): Remedy[] {
  const table = { agents, players, games: remedy?.after.n ?? 0 };

  return remedy
    ? [{ settings: remedy.settings, heading: headline ?? text, text: remedy.text, table }]
    : [];
}

function remediesOf({ findings, trust, best, cells }: Result): Remedy[] {
  const [first] = cells;
  const tried = cells.find(({ name }) => name === VARIANT)?.settings;

  if (findings && trust) return findings.flatMap((finding) => ofFinding(finding, trust.agent));
  if (tried)
    return [
      {
        settings: tried,
        heading: `Tried: ${settingsWords(tried)}.`,
        text: "The report says what it did.",
      },
    ];
  if (!best || !first || Object.keys(best.changes).length === 0) return [];
  return [
    {
      settings: best.changes,
      heading: `The best that was found: ${settingsWords(best.changes)}.`,
      text:
        best.standing === "met" ? "It meets your goals." : "It is not shown to meet your goals.",
      table: { ...first, agents: first.agents[0] ?? "random" },
    },
  ];
}

function trial(
  settings: Settings,
  table: Required<Remedy>["table"],
  version: Version,
  seed: bigint,
): Job {
  const games = Math.min(Math.max(table.games, FEWEST_GAMES), MOST_GAMES);
  const flags = [
    ...variantFlag(VARIANT, settings),
    "--agents",
    table.agents,
    "--games",
    `${games}`,
    "--seed",
    `${seed}`,
  ];
  const game = withPlayers(version, `${table.players ?? ""}`);

  return jobOf(`Trial of ${settingsWords(settings)}`, "compare", version, flags, game);
}

async function take(desk: Desk, settings: Settings): Promise<void> {
  const { version } = desk;

  try {
    desk.edit(
      `Your game now has ${settingsWords(settings)}.`,
      await adopt(version, assignments(settings)),
    );
  } catch (error) {
    desk.remarks.value = { text: messageOf(error), version, failure: "That could not be adopted." };
  }
}

interface RowProps {
  desk: Desk;
  remedy: Remedy;
  adopted: boolean;
  /** The game without it. */
  version: Version;
  seed: bigint;
}

function Row({ desk, remedy, adopted, version, seed }: RowProps): JSX.Element {
  const { settings, heading, text, table } = remedy;

  return (
    <div class="offer" role="group" aria-label={heading}>
      <p>
        <strong>{heading}</strong> {text}
      </p>
      {table && (
        <button
          disabled={desk.busy}
          title="Play fresh games with and without it"
          onClick={() => void desk.start(trial(settings, table, version, seed))}
        >
          Try it
        </button>
      )}
      <button
        class={adopted ? "" : "primary"}
        aria-disabled={adopted}
        onClick={() => adopted || void take(desk, settings)}
      >
        {adopted ? "Adopted" : "Adopt it"}
      </button>
    </div>
  );
}

export function Remedies({
  desk,
  entry,
  result,
}: {
  desk: Desk;
  entry: Entry;
  result: Result;
}): JSX.Element | null {
  const { workbench, version } = desk;
  const remedies = remediesOf(result);
  const wanted = remedies.length > 0 && workbench.place.value.panel === "results";
  const today = useLoaded(version, async () => valuesOf(version, await describe(version)), wanted);
  const has = ({ settings }: Remedy): boolean =>
    Object.entries(settings).every(([key, value]) => today.value?.get(key) === `${value}`);
  const stale = !today.pending && !sameVersion(entry.version, version) && !remedies.every(has);
  // No earlier trial of this result can have had it.
  const seed = BigInt.asUintN(64, BigInt(result.seed) + BigInt(workbench.project.value.lastNumber));

  if (remedies.length === 0) return null;
  return (
    <section class="card remedies" aria-label="Remedies">
      {stale && (
        <p class="notice wary">
          Your game has changed since this result, so its advice may no longer hold.
          {remedies[0]?.table && " “Try it” tests it on the game as it is now."}
        </p>
      )}
      {remedies.map((remedy, at) => (
        <Row
          key={at}
          desk={desk}
          remedy={remedy}
          adopted={has(remedy)}
          version={has(remedy) ? entry.version : version}
          seed={seed}
        />
      ))}
    </section>
  );
}
