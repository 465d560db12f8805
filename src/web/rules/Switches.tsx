/** The number of players and the rule switches, as a form over a version's settings. */
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Workbench } from "../project/workbench";
import { escaped } from "../results/words";
import type { Description, Rule } from "./describe";
import type { Load } from "./useLoad";

interface FieldProps {
  rule: Rule;
  /** Undefined for the default. */
  value: string | undefined;
  fault: string | undefined;
  set: (value: string | undefined) => void;
}

function playersRule({ min_players: least, max_players: most, usual_players }: Description): Rule {
  const range = Array.from({ length: most - least + 1 }, (_, at) => least + at).join(", ");

  return { name: "players", default: usual_players, range, help: "How many sit at the table." };
}

/** A range lists the choices in words: "next, first or last". */
function choicesOf(rule: Rule): string[] | undefined {
  const choices = rule.range.split(/, | or /);

  return choices.includes(String(rule.default)) ? choices : undefined;
}

function Control({ rule, value, fault, set, id }: FieldProps & { id: string }): JSX.Element {
  const usual = String(rule.default ?? "");
  const now = value ?? usual;
  const choices = choicesOf(rule);
  const numeric = typeof rule.default === "number";
  const shared = { id, "aria-invalid": !!fault, "aria-describedby": `${id}-help` };
  const pick = (text: string): void => set(text === usual || (numeric && !text) ? undefined : text);
  // A render in the midst of typing must not put the stored value back.
  const draft = useRef<string>(undefined);
  const typed = {
    ...shared,
    value: draft.current ?? now,
    onInput: (event: Event): void => {
      draft.current = (event.target as HTMLInputElement).value;
      pick(draft.current);
    },
    onBlur: (event: Event): void => {
      draft.current = undefined;
      (event.target as HTMLInputElement).value = now;
    },
  };

  if (typeof rule.default === "boolean")
    return (
      <input
        {...shared}
        type="checkbox"
        checked={value === undefined || fault ? rule.default : /^(true|yes|on|1)$/i.test(value)}
        onChange={(event) => pick(String(event.currentTarget.checked))}
      />
    );
  if (choices)
    return (
      <select {...shared} value={now} onChange={(event) => pick(event.currentTarget.value)}>
        {[...new Set([...choices, now])].map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  // A browser's own number field would take 1,5 for 15, where the engine reads it or says why not.
  return <input {...typed} type="text" spellcheck={false} autocomplete="off" />;
}

function Field(props: FieldProps): JSX.Element {
  const { rule, value, fault, set } = props;
  const id = useId();
  const ranged = !choicesOf(rule) && rule.range !== "any text";
  const usual = typeof rule.default === "boolean" ? (rule.default ? "on" : "off") : rule.default;

  return (
    <div class="switch" data-changed={value !== undefined}>
      <label for={id}>{rule.name}</label>
      <Control {...props} id={id} />
      <div id={`${id}-help`} class="hint">
        {rule.help} {ranged && `(${rule.range.replace(" to ", "\xa0to\xa0")})`}
        {fault && <div role="alert">{fault}</div>}
      </div>
      {value !== undefined && (
        <button
          class="quiet"
          onClick={() => {
            set(undefined);
            document.getElementById(id)?.focus();
          }}
        >
          Back to {usual === "" || usual === null ? "nothing" : usual}
        </button>
      )}
    </div>
  );
}

export function Switches({ workbench, load }: { workbench: Workbench; load: Load }): JSX.Element {
  const settings = new Map(Object.entries(workbench.project.value.version.settings));
  const { game, deck, files } = workbench.project.value.version;
  const rules = load.about ? [playersRule(load.about), ...load.about.rules] : [];
  const others = [...settings].filter(([key]) => !rules.some((rule) => rule.name === key));
  const faultOf = (key: string): string | undefined => {
    const fault = load.settingsAtFault ? load.fault?.replace(/^--set: /, "") : undefined;

    if (fault?.startsWith(`${key}: `)) return fault.slice(key.length + 2);
    return fault?.startsWith(`unknown rule "${key}"`) ? "The rules no longer have it." : undefined;
  };
  const set = (key: string, value: string | undefined): void => {
    const { version } = workbench.project.peek();
    const next = new Map(Object.entries(version.settings));

    if (value === undefined) next.delete(key);
    else next.set(key, escaped(value));
    workbench.edit({ ...version, settings: Object.fromEntries(next) });
  };

  return (
    <div class="switches">
      <p class="hint">
        {load.about
          ? "Every study and game uses these values."
          : "The switches appear once the game loads."}
        {deck !== undefined &&
          files.has(game) &&
          ` The cards of ${deck} take the place of any in the script.`}
      </p>
      {load.version &&
        others.map(([key, value]) => (
          <div key={key} class="switch" data-changed>
            <b>
              {key} = {value}
            </b>
            <button onClick={() => set(key, undefined)} aria-label={`Remove ${key}`}>
              Remove
            </button>
            <div class="hint">{faultOf(key) && <div role="alert">{faultOf(key)}</div>}</div>
          </div>
        ))}
      {rules.map((rule) => (
        <Field
          key={rule.name}
          rule={rule}
          value={settings.get(rule.name)?.replace(/\\([\\,:=])/g, "$1")}
          fault={faultOf(rule.name)}
          set={(value) => set(rule.name, value)}
        />
      ))}
    </div>
  );
}
