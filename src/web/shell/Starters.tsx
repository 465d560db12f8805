import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import type { Version } from "../project/project";
import { builtInVersion, listStarters, luaVersion } from "../project/starters";
import type { Starter, Starters as Listed } from "../project/starters";
import { openNewProject } from "./screen";
import type { Task } from "./task";

const SMALLEST: Starter = {
  name: "from scratch",
  title: "My game",
  summary: "A very small card game with its rules explained, to write your own over.",
};

const listed = signal<Listed | Error | undefined>(undefined);

interface Props {
  starter: Starter;
  kind: string;
  make: (name: string) => Promise<Version>;
  task: Task;
}

function Choice({ starter, kind, make, task }: Props): JSX.Element {
  const { name, title, summary, credit } = starter;
  const about = useId();

  async function create(): Promise<void> {
    const draft = { title, version: await make(name), history: [], lastNumber: 0 };

    await openNewProject(draft, { panel: "results", start: "first" });
  }

  return (
    <button
      class="card"
      aria-label={`${title}, ${kind}`}
      aria-describedby={about}
      onClick={() => task.run(create, "The project could not be made.")}
    >
      <span class="shell-kind">{kind}</span>
      <strong>{title}</strong>
      <span id={about} class="hint">
        {summary} {credit && <i>{credit}</i>}
      </span>
    </button>
  );
}

export function Starters({ task }: { task: Task }): JSX.Element {
  const starters = listed.value;

  useEffect(() => {
    if (starters) return;
    listStarters().then(
      (found) => (listed.value = found),
      (error: unknown) => (listed.value = error as Error),
    );
  }, []);
  if (!starters) return <progress aria-label="Loading the games" />;
  if (starters instanceof Error) {
    return (
      <p class="notice bad" role="alert">
        Evenhand cannot play games in this browser. Update it, or try another. {starters.message}
      </p>
    );
  }
  return (
    <>
      <section aria-labelledby="genres">
        <h2 id="genres">Start from a game like yours</h2>
        <p class="hint">
          Pick one to see its first result. Then change its rules and cards into your own.
        </p>
        <div class="shell-choices">
          {starters.genres.map((genre) => (
            <Choice
              key={genre.name}
              starter={genre}
              kind={genre.name}
              make={luaVersion}
              task={task}
            />
          ))}
        </div>
      </section>
      <section aria-labelledby="other-starts">
        <h2 id="other-starts">Or start here</h2>
        <p class="hint">In a built-in game you can change the cards and the rule switches.</p>
        <div class="shell-choices">
          {starters.games.map((game) => (
            <Choice
              key={game.name}
              starter={game}
              kind="built in"
              make={builtInVersion}
              task={task}
            />
          ))}
          <Choice starter={SMALLEST} kind={SMALLEST.name} make={() => luaVersion()} task={task} />
        </div>
      </section>
    </>
  );
}
