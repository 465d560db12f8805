/** The panel: a game to play by hand, or a replay to step through. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Version } from "../project/project";
import type { Workbench } from "../project/workbench";
import { progressWords } from "../results/Underway";
import "./play.css";
import { Session, type Request } from "./session";
import { Setup } from "./Setup";
import { Fault } from "./Status";
import { Table } from "./Table";

function isOutdated({ version, flags }: Request, today: Version): boolean {
  const differs = ([path, then]: [string, Uint8Array]): boolean => {
    const now = today.files.get(path) ?? then;

    return (
      now !== then && (now.length !== then.length || now.some((byte, at) => byte !== then[at]))
    );
  };

  return flags(version).join("\n") !== flags(today).join("\n") || [...version.files].some(differs);
}

/** Until the first position. */
function Wait({ session, leave }: { session: Session; leave: () => void }): JSX.Element {
  const failure = session.failure.value;
  const progress = session.training.value;
  const training = progress && progress.played < progress.planned;
  const title = training
    ? "Training"
    : session.request.watched
      ? "The agents are playing"
      : "Setting the table";

  return (
    <div class="empty play-wait">
      {failure === undefined ? (
        <>
          <h2>{title}</h2>
          <progress
            aria-label={title}
            key={training}
            {...(training && { value: progress.played, max: progress.planned })}
          />
          {training && (
            <p>{progressWords(progress, true)} What it learns is kept for your next game.</p>
          )}
        </>
      ) : (
        <Fault session={session} title="The game could not be started." text={failure} />
      )}
      <button onClick={leave}>{failure === undefined ? "Cancel" : "Back"}</button>
    </div>
  );
}

export function Play({ workbench }: { workbench: Workbench }): JSX.Element {
  const [{ session, number }, setGame] = useState<{ session?: Session; number: number }>({
    number: 0,
  });
  const root = useRef<HTMLDivElement>(null);
  const place = workbench.place.value;
  const today = workbench.project.value.version;
  const shown = place.panel === "play";
  const told = session?.told.value;

  function begin(request?: Request): void {
    setGame({ session: request && new Session(workbench, request), number: number + 1 });
  }

  useEffect(() => {
    const stop = session ? ".play-wait > button" : "form .primary";

    if (number > 0) root.current?.querySelector<HTMLElement>(stop)?.focus();
    return (): void => session?.close();
  }, [session]);
  useEffect(() => {
    if (place.panel !== "play" || !place.replay) return;

    const { version, args } = place.replay;

    begin({ version, watched: true, flags: () => args.slice(args[0] === "replay" ? 1 : 0) });
    workbench.go({ panel: "play" });
  }, [place]);
  return (
    <div ref={root} class="play">
      <Setup workbench={workbench} shown={shown && !session} begin={begin} />
      {session && shown && isOutdated(session.request, today) && (
        <p class="notice wary toolbar" role="note">
          This game uses an earlier version of your rules or cards.
          <button onClick={() => begin({ ...session.request, version: today })}>
            Start again with today’s
          </button>
        </p>
      )}
      {session &&
        (told ? (
          <Table
            key={number}
            session={session}
            told={told}
            again={() => begin(session.request)}
            leave={() => begin()}
          />
        ) : (
          <Wait session={session} leave={() => begin()} />
        ))}
    </div>
  );
}
