/** What stands in the editor's place for a game that has no script. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adopt } from "../cards/adopt";
import type { Version } from "../project/project";
import { luaVersion } from "../project/starters";
import type { Workbench } from "../project/workbench";
import { assignments } from "../results/words";
import { Dialog } from "../shell/Dialog";
import { describe, messageOf, type Description } from "./describe";

/** Here an empty cell is that of the printed card with its effect, which in Lua it would not be. */
function emptyCells(own: Description, twin: Description): string[] {
  return own.deck.flatMap((card) => {
    const printed = twin.deck.find(({ effect }) => effect === card.effect);
    const empty = Object.keys(card).filter((column) => card[column] === null);

    return assignments(
      Object.fromEntries(
        empty.map((column) => [`card.${card.card}.${column}`, printed?.[column] ?? ""]),
      ),
    );
  });
}

/** The designer's cards and settings come along. */
async function inLua(version: Version): Promise<Version> {
  const twin = await luaVersion(version.game);
  const named = version.deck !== undefined && twin.files.has(version.deck);
  const next = {
    ...twin,
    ...(version.deck === undefined || named ? {} : { deck: version.deck }),
    files: new Map([...twin.files, ...version.files]),
  };
  const filled = await adopt(next, emptyCells(await describe(version), await describe(twin)));

  return { ...filled, settings: version.settings };
}

export function BuiltIn({ workbench }: { workbench: Workbench }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const [fault, setFault] = useState<string>();
  const convert = (): void => {
    inLua(workbench.project.peek().version).then(
      (version) => workbench.edit(version),
      (error: unknown) => setFault(messageOf(error)),
    );
  };

  return (
    <div class="built-in">
      <p>
        <b>This game is built in.</b> Change it with its switches and its cards. To write new rules
        of your own, go on with a version of it in Lua.
      </p>
      <div class="toolbar">
        <button onClick={() => workbench.go({ panel: "cards" })}>Edit the cards</button>
        <button onClick={() => setAsking(true)}>Go on in Lua</button>
      </div>
      {fault && (
        <p class="notice bad" role="alert">
          It cannot go on in Lua: {fault}
        </p>
      )}
      {asking && (
        <Dialog
          title="Go on in Lua?"
          dismiss="Keep it built in"
          danger={{ label: "Change to Lua", act: convert }}
          onClose={() => setAsking(false)}
        >
          <p>
            Your cards and results stay. The version in Lua is much slower to study, and may have
            fewer switches. This project cannot change back.
          </p>
        </Dialog>
      )}
    </div>
  );
}
