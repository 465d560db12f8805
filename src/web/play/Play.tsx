import type { JSX } from "preact";
import type { Workbench } from "../project/workbench";

export function Play({ workbench }: { workbench: Workbench }): JSX.Element {
  return <h2>Play {workbench.project.value.title}</h2>;
}
