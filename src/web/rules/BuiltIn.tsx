/** What stands in the editor's place for a game that has no script. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Version } from "../project/project";
import { luaVersion } from "../project/starters";
import type { Workbench } from "../project/workbench";
import { Dialog } from "../shell/Dialog";
import { messageOf } from "./describe";

/** The designer's cards and settings come along. */
function inLua(version: Version, twin: Version): Version {
  const named = version.deck !== undefined && twin.files.has(version.deck);

  return {
    ...twin,
    ...(version.deck === undefined || named ? {} : { deck: version.deck }),
    settings: version.settings,
    files: new Map([...twin.files, ...version.files]),
  };
}

export function BuiltIn({ workbench }: { workbench: Workbench }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const [fault, setFault] = useState<string>();
  const current = (): Version => workbench.project.peek().version;
  const convert = (): void => {
    luaVersion(current().game).then(
      (twin) => workbench.edit(inLua(current(), twin)),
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
          This game has no version in Lua: {fault}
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
