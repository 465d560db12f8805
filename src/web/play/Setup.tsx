/** Who sits where. It stays mounted during a game, so that it keeps what was chosen. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameArguments, type Version } from "../project/project";
import type { Workbench } from "../project/workbench";
import { list, type Listing } from "../results/documents";
import { agentOptions, Choice, Text, textOf, type Option } from "../results/fields";
import { useLoaded } from "../results/loaded";
import { Messages } from "../results/Messages";
import { describe, type Description } from "../rules/describe";
import type { Request } from "./session";

const PERSON = { value: "human", label: "A person", hint: "You, or a friend at the same screen." };
const TYPED = { value: "", label: "An agent with options…" };
const MODES = [
  { watch: false, title: "Play it yourself", hint: "You see only what your seat may see." },
  {
    watch: true,
    title: "Watch a replay",
    hint: "Step through a game between agents, with every card shown.",
  },
];

interface Subject {
  version: Version;
  game: Description;
  listing: Listing;
}

function agentsOf({ version, game, listing }: Subject): Option[] {
  return [...agentOptions(version, game, listing.agents), TYPED];
}

function Seat({
  seat,
  options,
  usual,
}: {
  seat: number;
  options: Option[];
  usual: string;
}): JSX.Element {
  const [picked, pick] = useState(usual);

  return (
    <div>
      <Choice
        name={`seat${seat}`}
        label={`Seat ${seat}`}
        options={options}
        value={picked}
        onPick={pick}
      />
      {picked === TYPED.value && (
        <Text
          name={`typed${seat}`}
          label={`Agent in seat ${seat}`}
          usual="mcts:sims=200"
          hint="Or, for a casual player, greedy:noise=0.2."
        />
      )}
    </div>
  );
}

function Form({
  subject,
  begin,
}: {
  subject: Subject;
  begin: (request: Request) => void;
}): JSX.Element {
  const { version, game } = subject;
  const [watched, watch] = useState(false);
  const [picked, pick] = useState<string>();
  const [fault, setFault] = useState<string>();
  const counts = Array.from(
    { length: game.max_players - game.min_players + 1 },
    (_, at) => `${game.min_players + at}`,
  );
  const players =
    [picked, version.settings.players].find((count) => count && counts.includes(count)) ??
    `${game.usual_players}`;
  const seats = Array.from({ length: Number(players) }, (_, at) => at + 1);
  // A designer who checks a rule should not have to wait for a training.
  const rival = game.agent.includes("learner") ? "greedy" : game.agent;

  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    const form = new FormData(event.currentTarget);
    const agents = seats.map((seat) => textOf(form, `seat${seat}`) || textOf(form, `typed${seat}`));
    const seed = textOf(form, "seed") || `${1 + Math.floor(Math.random() * 99_999)}`;
    const flags = (of: Version): string[] => [
      ...gameArguments({ ...of, settings: { ...of.settings, players } }),
      ...["--agents", agents.join(","), "--seats", "fixed", "--seed", seed],
    ];
    const nobody = !watched && !agents.includes(PERSON.value);

    event.preventDefault();
    setFault(nobody ? "Put a person in one of the seats, or choose to watch a replay." : undefined);
    if (!nobody) begin({ version, watched, flags });
  }

  return (
    <form onSubmit={submit}>
      <div class="play-modes" role="radiogroup" aria-labelledby="play-title">
        {MODES.map((mode) => (
          <label key={mode.title} class="card">
            <input
              type="radio"
              name="mode"
              checked={mode.watch === watched}
              onChange={() => watch(mode.watch)}
            />
            <strong>{mode.title}</strong>
            <span class="hint">{mode.hint}</span>
          </label>
        ))}
      </div>
      <div class="card">
        <div class="play-fieldset">
          <Choice
            name="players"
            label="Players"
            options={counts.map((value) => ({ value, label: value }))}
            value={players}
            onPick={pick}
          />
          <Text
            name="seed"
            label="Seed"
            placeholder="A new one each time"
            hint="The same seed brings the same luck."
          />
        </div>
        <div class="play-fieldset" key={watched}>
          {seats.map((seat) => (
            <Seat
              key={seat}
              seat={seat}
              options={[...(watched ? [] : [PERSON]), ...agentsOf(subject)]}
              usual={seat === 1 && !watched ? PERSON.value : rival}
            />
          ))}
        </div>
        {fault && (
          <p class="notice bad" role="alert">
            {fault}
          </p>
        )}
        <button class="primary">{watched ? "Start the replay" : "Start the game"}</button>
      </div>
    </form>
  );
}

interface Props {
  workbench: Workbench;
  shown: boolean;
  begin: (request: Request) => void;
}

export function Setup({ workbench, shown, begin }: Props): JSX.Element {
  const { version } = workbench.project.value;
  const listing = useLoaded(workbench, list, shown);
  const game = useLoaded(version, () => describe(version), shown);
  const error = listing.error ?? (game.pending ? undefined : game.error);

  return (
    <div class="play-setup" hidden={!shown}>
      <h2 id="play-title">See the rules at work</h2>
      <p class="hint">
        A game with a wrong rule still gives figures. A few turns by hand will show it up.
      </p>
      {error !== undefined && (
        <Messages
          desk={{ workbench }}
          text={error}
          version={version}
          failure="The game cannot be played as it stands."
        />
      )}
      {game.value && listing.value ? (
        <Form subject={{ version, game: game.value, listing: listing.value }} begin={begin} />
      ) : (
        error === undefined && <progress aria-label="Reading the game" />
      )}
    </div>
  );
}
