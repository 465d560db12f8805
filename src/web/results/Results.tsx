import type { JSX } from "preact";
import type { Workbench } from "../project/workbench";

export function Results({ workbench }: { workbench: Workbench }): JSX.Element {
  return <p class="empty">{workbench.project.value.history.length} results</p>;
}
