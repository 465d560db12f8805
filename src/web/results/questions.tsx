/** The six studies, as a designer's questions: the form of each, and the job that comes of it. */
import type { JSX } from "preact";
import type { Version } from "../project/project";
import { comparison } from "./compare";
import { CompareFields, described, olderEntries } from "./CompareFields";
import { cardsOf } from "./documents";
import { auditTitle, efforts, QUICK } from "./efforts";
import {
  Agents,
  Choice,
  flagsOf,
  Games,
  Players,
  Text,
  textOf,
  Tick,
  type Subject,
} from "./fields";
import { jobOf, withPlayers, type Job } from "./runner";
import { TuneFields, tuneFlags } from "./TuneFields";
import { escaped } from "./words";

export interface Question {
  name: string;
  question: string;
  answer: string;
  action: string;
  Fields: (subject: Subject) => JSX.Element;
  More?: (subject: Subject) => JSX.Element;
  /** Why it cannot be asked now. */
  obstacle?: (subject: Subject) => string | false;
  /** Throws if the form is not filled in as it must be. */
  job: (form: FormData, subject: Subject) => Job | Promise<Job>;
}

function study(
  title: string,
  name: string,
  form: FormData,
  version: Version,
  flags: string[],
): Job {
  const game = withPlayers(version, textOf(form, "players"));

  return jobOf(title, name, version, [...flags, ...flagsOf(form, "seed")], game);
}

function Usual(subject: Subject): JSX.Element {
  return (
    <>
      <Agents {...subject} />
      <Games {...subject} />
    </>
  );
}

const audit: Question = {
  name: "Audit",
  question: "Is my game balanced?",
  answer: "Grades seats, cards, strategy, luck and length, and says what to fix.",
  action: "Start the audit",
  Fields: (subject) => (
    <>
      <Choice
        name="effort"
        label="Effort"
        options={efforts.map((effort) => ({
          ...effort,
          hint: `Usually under ${effort.time}. ${effort.gives}`,
        }))}
      />
      <Agents
        {...subject}
        first={{
          value: "",
          label: "The best that there is time for",
          hint: "It tries several agents, and trains one of its own.",
        }}
      />
    </>
  ),
  More: (subject) => <Players {...subject} every />,
  job(form, { version }) {
    const agent = textOf(form, "agents");
    const ladder = agent ? ["--agents", [...new Set(["random", agent])].join(",")] : [];
    const effort = efforts.find(({ value }) => value === textOf(form, "effort")) ?? QUICK;

    return study(auditTitle(effort), "audit", form, version, ["--effort", effort.value, ...ladder]);
  },
};

const run: Question = {
  name: "Run",
  question: "How does it play?",
  answer: "Who wins, how long it takes, and how a game unfolds.",
  action: "Play the games",
  Fields: Usual,
  More: Players,
  job: (form, { version }) =>
    study(
      `Run with ${textOf(form, "agents")}`,
      "run",
      form,
      version,
      flagsOf(form, "agents", "games"),
    ),
};

const compare: Question = {
  name: "Compare",
  question: "Did my change help?",
  answer: "Today’s game against the last version that you studied.",
  action: "Compare them",
  Fields: (subject) => (
    <>
      <CompareFields {...subject} />
      <Usual {...subject} />
    </>
  ),
  obstacle: (subject) =>
    olderEntries(subject).length === 0 &&
    "There is no other version yet. Each result keeps the game as it was: get one, change a rule or a card, and come back.",
  async job(form, subject) {
    const entry = subject.desk.history.find(({ number }) => `${number}` === textOf(form, "entry"));
    const flags = flagsOf(form, "agents", "games", "seed");

    if (!entry) throw new Error("Choose a result to compare with.");
    return comparison(entry, await described(entry), subject, flags);
  },
};

const cards: Question = {
  name: "Card power",
  question: "What is each card worth?",
  answer: "Finds the cards that are too strong, and those of no use.",
  action: "Measure the cards",
  Fields: (subject) => (
    <>
      <Usual {...subject} />
      <Choice
        name="only"
        label="Which cards"
        options={[
          {
            value: "",
            label: "All of them",
            hint: "Each card plays these games up to four times.",
          },
          ...cardsOf(subject.game).map((card) => ({
            value: escaped(card),
            label: card,
            hint: "With a few of its rivals.",
          })),
        ]}
      />
    </>
  ),
  More: (subject) => (
    <>
      <Tick name="pairs" label="Look for cards that work together" hint="Far slower." />
      <Players {...subject} />
    </>
  ),
  obstacle: ({ game }) => game.deck.length === 0 && "This game has no cards to measure.",
  job: (form, { version }) =>
    study("Card power", "cards", form, version, [
      ...flagsOf(form, "agents", "games", "only"),
      ...(form.has("pairs") ? ["--pairs"] : []),
    ]),
};

const tune: Question = {
  name: "Tune",
  question: "Which numbers should I use?",
  answer: "The smallest change that gives fair seats, a length or another goal.",
  action: "Find the numbers",
  Fields: (subject) => (
    <>
      <TuneFields {...subject} />
      <Agents {...subject} />
      <Text
        name="budget"
        label="Games in all"
        placeholder="As suits the game"
        hint="The search’s budget: the most that it may play."
      />
    </>
  ),
  More: (subject) => (
    <>
      <Tick name="recheck" label="Try the winner with weaker and stronger agents" usual />
      <Players {...subject} />
    </>
  ),
  job: (form, { version, game }) =>
    study("Tuning", "tune", form, version, [
      ...tuneFlags(form, game),
      ...flagsOf(form, "agents", "budget"),
      ...(form.has("recheck") ? [] : ["--recheck", "none"]),
    ]),
};

const train: Question = {
  name: "Train",
  question: "What is the winning strategy?",
  answer: "An agent teaches itself the game, and tells what it found.",
  action: "Start the training",
  Fields: () => (
    <>
      <Text
        name="games"
        label="Games to learn from"
        usual="30,000"
        hint="A longer training may find a better strategy."
      />
      <Choice
        name="runs"
        label="Trainings"
        options={[
          { value: "", label: "One", hint: "It finds one strategy; there may be others." },
          { value: "3", label: "Three", hint: "They show whether one strategy rules." },
        ]}
      />
    </>
  ),
  More: Players,
  job: (form, { version }) =>
    study("Winning strategy", "train", form, version, flagsOf(form, "games", "runs")),
};

export const questions = [audit, run, compare, cards, tune, train] as const;

export const FIRST_LOOK = "First look";

/** Random players need no training, so it takes a moment in any game. */
export function firstLook(version: Version): Job {
  return jobOf(FIRST_LOOK, "run", version, ["--agents", "random", "--games", "1000"]);
}
