/** The fields that the studies' forms share. Each is read by its name when the form is sent. */
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Version } from "../project/project";
import type { Description } from "../rules/describe";
import type { Described } from "./compare";
import type { Desk } from "./desk";
import type { Listing } from "./documents";

/** Today's game, and all else that a form draws on. */
export interface Subject extends Described {
  desk: Desk;
  agents: Listing["agents"];
}

export function textOf(form: FormData, name: string): string {
  const value = form.get(name);

  return typeof value === "string" ? value.trim() : "";
}

/** A flag for each of these fields that is filled in. */
export function flagsOf(form: FormData, ...names: string[]): string[] {
  return names.flatMap((name) => (textOf(form, name) ? [`--${name}`, textOf(form, name)] : []));
}

interface FieldProps {
  label: string;
  hint?: string;
  children: (control: { id: string; "aria-describedby"?: string }) => ComponentChildren;
}

function Field({ label, hint, children }: FieldProps): JSX.Element {
  const id = useId();

  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

export interface Option {
  value: string;
  label: string;
  hint?: string;
}

interface ChoiceProps {
  name: string;
  label: string;
  /** The first is chosen at the start. */
  options: Option[];
  /** With `onPick`, for a choice that is kept elsewhere. */
  value?: string;
  onPick?: (value: string) => void;
}

export function Choice({ name, label, options, value, onPick }: ChoiceProps): JSX.Element {
  const [picked, pick] = useState<string>();
  const chosen = options.find((option) => option.value === (value ?? picked)) ?? options[0];

  return (
    <Field label={label} hint={chosen?.hint}>
      {(control) => (
        <select
          {...control}
          name={name}
          value={chosen?.value}
          onChange={({ currentTarget }) => (onPick ?? pick)(currentTarget.value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface TextProps {
  name: string;
  label: string;
  hint: string;
  usual?: string;
  placeholder?: string;
}

export function Text({ name, label, hint, usual, placeholder }: TextProps): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          name={name}
          defaultValue={usual}
          placeholder={placeholder}
          autocomplete="off"
        />
      )}
    </Field>
  );
}

function agentHint(name: string, agents: Listing["agents"]): string {
  const summary = agents.find((agent) => agent.name === name.split(":")[0])?.summary;

  return name.includes("learner")
    ? "It first teaches itself the game, which can take minutes."
    : (summary ?? "It comes with this game.");
}

/** The game's own agent, the built-in ones, and any other script of the project. */
export function agentOptions(
  version: Version,
  game: Description,
  agents: Listing["agents"],
): Option[] {
  const scripts = [...version.files.keys()].filter(
    (path) => /(?<!\.d)\.lua$/.test(path) && path !== version.game,
  );
  const names = new Set([game.agent, ...agents.map(({ name }) => name), ...scripts]);

  return [...names].map((name) => ({
    value: name,
    label: name === game.agent ? `${name} (the game’s own)` : name,
    hint: agentHint(name, agents),
  }));
}

/** Reports advise it. */
const LEARNERS: Option = {
  value: "learner:runs=5",
  label: "learner, trained five times",
  hint: "Slower, but the figures do not rest on one training’s habits.",
};

export function Agents({
  version,
  game,
  agents,
  first,
}: Subject & { first?: Option }): JSX.Element {
  const options = [...agentOptions(version, game, agents), LEARNERS];

  return <Choice name="agents" label="Who plays" options={first ? [first, ...options] : options} />;
}

/** A script plays far more slowly than a built-in game, so it starts with fewer. */
export function Games({ version }: Subject): JSX.Element {
  const usual = version.files.has(version.game) ? "2,000" : "10,000";
  const hint = "More games take longer, and give surer figures.";

  return <Text name="games" label="Games" usual={usual} hint={hint} />;
}

export function Players({ game, version, every }: Subject & { every?: boolean }): JSX.Element {
  const set = version.settings.players;
  const usual = set ?? (every ? "Every number" : `${game.usual_players}`);
  const counts = Array.from(
    { length: game.max_players - game.min_players + 1 },
    (_, at) => `${game.min_players + at}`,
  );
  const others = counts
    .filter((count) => count !== usual)
    .map((value) => ({ value, label: value }));

  return (
    <Choice name="players" label="Players" options={[{ value: "", label: usual }, ...others]} />
  );
}

interface TickProps {
  name: string;
  label: string;
  hint?: string;
  usual?: boolean;
  /** Shown once it is ticked. */
  children?: JSX.Element;
}

export function Tick({ name, label, hint, usual = false, children }: TickProps): JSX.Element {
  const [ticked, tick] = useState(usual);

  return (
    <div class="tick">
      <label title={hint}>
        <input type="checkbox" name={name} checked={ticked} onChange={() => tick(!ticked)} />
        {label}
      </label>
      {ticked ? children : hint && <span class="hint">{hint}</span>}
    </div>
  );
}
