/** The goals of a tuning, and what it may change. */
import type { JSX } from "preact";
import type { Description, Rule } from "../rules/describe";
import { cardsOf } from "./documents";
import { textOf, Tick, type Subject } from "./fields";
import { escaped } from "./words";

interface Goal {
  figure: string;
  label: string;
  /** For a goal that is a range: its usual ends, and what follows them on the page and in a flag. */
  range?: { low?: number; high?: number; unit: string; suffix: string };
}

function goalsOf(game: Description): Goal[] {
  const sides = game.sides ?? [];
  const even = Math.round(100 / sides.length);
  const share = (low: number, high: number): Goal["range"] => ({
    low,
    high,
    unit: "% of games",
    suffix: "%",
  });

  return [
    ...sides.map((side) => ({
      figure: `won.${side}`,
      label: `Wins for ${side}`,
      range: share(even - 5, even + 5),
    })),
    game.cooperative
      ? { figure: "won", label: "The players win", range: share(40, 60) }
      : { figure: "fair", label: "Fair seats" },
    ...(game.roles.length > 0 ? [{ figure: "fair.roles", label: "Fair roles" }] : []),
    ...(game.deck.length > 1 ? [{ figure: "even.cards", label: "Cards of like power" }] : []),
    { figure: "turns", label: "A length", range: { unit: "turns", suffix: "" } },
  ];
}

function goalText(form: FormData, { figure, label, range }: Goal): string {
  const ends = ["low", "high"].map((end) => textOf(form, `${end}:${figure}`));

  if (!range) return figure;
  if (!ends.some(Boolean)) throw new Error(`${label}: give the least, the most or both.`);
  return `${figure}=${ends.map((end) => end && end + range.suffix).join("..")}`;
}

function varied(form: FormData, kind: "rule" | "column", { name }: Rule): string[] {
  const row = `${kind}:${name}`;
  const key = kind === "rule" ? name : `card.${escaped(textOf(form, `card:${row}`))}.${name}`;
  const values = textOf(form, `values:${row}`).replaceAll(" to ", "..");

  return form.has(row) ? [values ? `${key}=${values}` : key] : [];
}

export function tuneFlags(form: FormData, game: Description): string[] {
  const goals = goalsOf(game).filter(({ figure }) => form.has(`goal:${figure}`));
  const keys = [
    ...game.rules.flatMap((rule) => varied(form, "rule", rule)),
    ...game.columns.flatMap((column) => varied(form, "column", column)),
  ];

  if (goals.length === 0) throw new Error("Tick at least one goal.");
  return [
    ...goals.flatMap((goal) => ["--goal", goalText(form, goal)]),
    ...(keys.length > 0 ? keys : ["*"]).flatMap((key) => ["--vary", key]),
  ];
}

function GoalRow({ figure, label, range, usual }: Goal & { usual: boolean }): JSX.Element {
  const end = (name: "low" | "high", words: string): JSX.Element => (
    <input
      type="number"
      min="0"
      step="any"
      name={`${name}:${figure}`}
      aria-label={`${label}: ${words}`}
      defaultValue={range?.[name]?.toString()}
    />
  );

  return (
    <Tick name={`goal:${figure}`} label={label} usual={usual}>
      {range && (
        <span class="toolbar">
          from {end("low", "at least")} to {end("high", "at most")} {range.unit}
        </span>
      )}
    </Tick>
  );
}

function KnobRow({ setting, cards }: { setting: Rule; cards?: string[] }): JSX.Element {
  const row = `${cards ? "column" : "rule"}:${setting.name}`;
  const label = cards ? `The cards’ ${setting.name}` : `${setting.name}, now ${setting.value}`;

  return (
    <Tick name={row} label={label} hint={setting.help}>
      <span class="toolbar">
        {cards && (
          <select name={`card:${row}`} aria-label={`Whose ${setting.name}`}>
            <option value="*">of every card</option>
            {cards.map((card) => (
              <option key={card} value={card}>
                of {card}
              </option>
            ))}
          </select>
        )}
        <input
          name={`values:${row}`}
          aria-label={`Values of ${setting.name}`}
          placeholder="any, or 2 to 6, or 1,3,5"
          autocomplete="off"
        />
      </span>
    </Tick>
  );
}

export function TuneFields({ game }: Subject): JSX.Element {
  const cards = cardsOf(game);
  const tunable = ({ name, range }: Rule): boolean => name !== "max_turns" && range !== "any text";

  return (
    <>
      <fieldset>
        <legend>What do you want?</legend>
        {goalsOf(game).map((goal, at) => (
          <GoalRow key={goal.figure} {...goal} usual={at === 0} />
        ))}
      </fieldset>
      <fieldset>
        <legend>
          What may change? <span class="hint">With nothing ticked, any rule may.</span>
        </legend>
        {game.rules.filter(tunable).map((rule) => (
          <KnobRow key={rule.name} setting={rule} />
        ))}
        {game.columns.filter(tunable).map((column) => (
          <KnobRow key={`card.${column.name}`} setting={column} cards={cards} />
        ))}
      </fieldset>
    </>
  );
}
