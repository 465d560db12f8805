/** What the engine wrote to standard error, with a way to each place that it names. */
import type { ComponentChildren, JSX } from "preact";
import type { Version } from "../project/project";
import type { Place } from "../project/workbench";
import type { Desk, Remarks } from "./desk";
import { argumentsOf } from "./words";

/** The first mention of one of the version's files with a line, such as "cards.csv:4". */
function mentionIn(line: string, version: Version): { words: string; place: Place } | undefined {
  for (const path of version.files.keys()) {
    const name = path.replace(/\W/g, "\\$&");
    const found = new RegExp(`(?<=^|[\\s(])(${name}(?:#[^:]*)?):(\\d+)`).exec(line);
    const file = found?.[1] ?? "";
    const at = Number(found?.[2]);

    if (found && file === version.game)
      return { words: found[0], place: { panel: "rules", line: at } };
    if (found && !file.endsWith(".lua"))
      return { words: found[0], place: { panel: "cards", file, line: at } };
  }
}

function Line({
  desk,
  line,
  version,
}: {
  desk: Pick<Desk, "workbench">;
  line: string;
  version: Version;
}): JSX.Element {
  const replay = /evenhand replay .*/.exec(line)?.[0];
  const mention = mentionIn(line, version);
  const linked = (words: string, label: string, place: Place): ComponentChildren => [
    line.slice(0, line.indexOf(words)),
    <button class="link" type="button" onClick={() => desk.workbench.go(place)}>
      {label}
    </button>,
    line.slice(line.indexOf(words) + words.length),
  ];

  if (replay)
    return (
      <p>
        {linked(replay, "watch that game", {
          panel: "play",
          replay: { version, args: argumentsOf(replay) },
        })}
      </p>
    );
  return <p>{mention ? linked(mention.words, mention.words, mention.place) : line}</p>;
}

export function Messages({
  desk,
  text,
  version,
  failure,
}: Remarks & { desk: Pick<Desk, "workbench"> }): JSX.Element {
  const lines = text
    .trimEnd()
    .replace(/^evenhand: /gm, "")
    .split("\n");

  return (
    <div class={`messages notice ${failure ? "bad" : "wary"}`} role={failure ? "alert" : "note"}>
      {failure && <strong>{failure}</strong>}
      {lines.map((line, at) => (
        <Line key={at} desk={desk} line={line} version={version} />
      ))}
    </div>
  );
}
