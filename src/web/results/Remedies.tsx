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
import { assignments, laterSeed, settingsWords, variantFlag } from "./words";

const VARIANT = "remedy";
const FEWEST_GAMES = 1000;
const MOST_GAMES = 20000;

interface Table {
  agents: string;
  players: number | null;
  games: number;
  /** One that a comparison would not measure by itself. */
  figure?: string;
}

interface Remedy {
  settings: Settings;
  heading: string;
  text: string;
  /** How it is tried. A trial's own result has none. */
  table?: Table;
}

function ofFinding({ remedy, topic, headline, text, players }: Finding, agents: string): Remedy[] {
  if (!remedy) return [];

  const { settings, after } = remedy;
  const byRules =
    topic === "cards" && !Object.keys(settings).some((key) => key.startsWith("card."));
  const table = {
    agents,
    players,
    games: after.n ?? 0,
    figure: byRules ? remedy.figure : undefined,
  };

  return [{ settings, heading: headline ?? text, text: remedy.text, table }];
}

function remediesOf({ study, findings, trust, best, cells }: Result): Remedy[] {
  const [first] = cells;
  const tried = cells.find(({ name }) => name === VARIANT)?.settings;

  if (study === "audit" && findings && trust)
    return findings.flatMap((finding) => ofFinding(finding, trust.agent));
  if (tried)
    return [
      {
        settings: tried,
        heading: `Tried: ${settingsWords(tried)}.`,
        text: "The report says what it did.",
      },
    ];
  if (study !== "tune" || !best || !first || Object.keys(best.changes).length === 0) return [];
  // The report gives no advice on a winner that was not judged on fresh games.
  if (best.standing === "unmeasured" || best.standing === "withheld") return [];
  return [
    {
      settings: best.changes,
      heading: `The best that was found: ${settingsWords(best.changes)}.`,
      text: "The report says how near it comes to your goals.",
      table: { ...first, agents: first.agents[0] ?? "random" },
    },
  ];
}

function trial(settings: Settings, table: Table, version: Version, seed: string): Job {
  const games = Math.min(Math.max(table.games, FEWEST_GAMES), MOST_GAMES);
  const flags = [
    ...variantFlag(VARIANT, settings),
    ...(table.figure === undefined ? [] : ["--figure", table.figure]),
    "--agents",
    table.agents,
    "--games",
    `${games}`,
    "--seed",
    seed,
  ];
  const game = withPlayers(version, `${table.players ?? ""}`);

  return jobOf(`Trial of ${settingsWords(settings)}`, "compare", version, flags, game);
}

async function take(desk: Desk, settings: Settings): Promise<void> {
  const { version } = desk;

  try {
    const adopted = await adopt(version, assignments(settings));

    // An edit that was made meanwhile must not be overwritten.
    if (desk.version !== version) await take(desk, settings);
    else if (!sameVersion(adopted, version))
      desk.edit(`Your game now has ${settingsWords(settings)}.`, adopted);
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
  seed: string;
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
          title="Play fresh games of today’s game, with and without it"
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
  // No earlier trial of this result can have had it.
  const seed = laterSeed(result.seed, workbench.project.value.lastNumber);

  if (remedies.length === 0) return null;
  return (
    <section class="card remedies" aria-label="Remedies">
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
