/** How hard an audit may look. */
import type { Job } from "./runner";

export interface Effort {
  value: string;
  label: string;
  /** What it seldom takes longer than. */
  time: string;
  gives: string;
}

export const QUICK: Effort = {
  value: "quick",
  label: "Quick",
  time: "two minutes",
  gives: "It finds faults, but tries no remedies.",
};

export const NORMAL: Effort = {
  value: "normal",
  label: "Normal",
  time: "a quarter of an hour",
  gives: "It looks for remedies for the worst faults.",
};

export const efforts: readonly Effort[] = [
  QUICK,
  NORMAL,
  {
    value: "thorough",
    label: "Thorough",
    time: "three hours",
    gives: "It looks for a remedy for every fault.",
  },
];

export function effortOf({ commands: [args = []] }: Job): Effort | undefined {
  return efforts.find(({ value }) => value === args[args.indexOf("--effort") + 1]);
}

export function auditTitle({ label }: Effort): string {
  return `${label} audit`;
}
