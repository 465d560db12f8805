/** The questions, and the form of the one that is chosen. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { describe, messageOf } from "../rules/describe";
import type { Desk } from "./desk";
import { list } from "./documents";
import { Choice, Text, type Subject } from "./fields";
import { useLoaded } from "./loaded";
import { Messages } from "./Messages";
import { questions, type Question } from "./questions";
import { MOST_WORKERS } from "./runner";

const cores = Array.from({ length: MOST_WORKERS }, (_, at) => ({
  value: `${at + 1}`,
  label: `${at + 1} of ${MOST_WORKERS}`,
  hint: "Fewer leave room for other work. The figures are the same.",
}));

function More({ question, subject }: { question: Question; subject: Subject }): JSX.Element {
  const { workers } = subject.desk.runner;

  return (
    <details>
      <summary>More</summary>
      <div class="fields">
        {question.More && <question.More {...subject} />}
        <Text name="seed" label="Seed" placeholder="1" hint="Another number deals other games." />
        <Choice
          name="workers"
          label="Cores"
          options={cores}
          value={`${workers.value}`}
          onPick={(value) => (workers.value = Number(value))}
        />
      </div>
    </details>
  );
}

function Form({ question, subject }: { question: Question; subject: Subject }): JSX.Element {
  const { desk } = subject;
  const [fault, setFault] = useState("");
  const obstacle = question.obstacle?.(subject);

  async function send(form: FormData): Promise<void> {
    const { version } = desk;

    try {
      const game = await describe(version);
      const job = await question.job(form, { ...subject, version, game });

      setFault("");
      void desk.start(job);
    } catch (error) {
      setFault(messageOf(error));
    }
  }

  if (obstacle) return <p class="notice">{obstacle}</p>;
  return (
    <form
      class="card"
      aria-label={question.question}
      onSubmit={(event) => {
        event.preventDefault();
        void send(new FormData(event.currentTarget));
      }}
    >
      <div class="fields">
        <question.Fields {...subject} />
      </div>
      <More question={question} subject={subject} />
      <footer>
        {fault && (
          <Messages
            desk={desk}
            text={fault}
            version={subject.version}
            failure="This cannot start yet."
          />
        )}
        <div class="toolbar">
          <button class="primary" disabled={desk.busy}>
            {question.action}
          </button>
          {desk.busy && <span class="hint">One study runs at a time.</span>}
        </div>
      </footer>
    </form>
  );
}

/** It stays mounted while it is not `shown`, so that a form keeps what was typed. */
export function Ask({ desk, shown }: { desk: Desk; shown: boolean }): JSX.Element {
  const { version } = desk;
  const chosen = questions.find(({ name }) => name === desk.question.value) ?? questions[0];
  const listing = useLoaded(desk, list, shown);
  const today = useLoaded(version, async () => ({ version, game: await describe(version) }), shown);
  const error = listing.error ?? (today.pending ? undefined : today.error);
  const radios = useRef<HTMLDivElement>(null);

  // Not on a mere change of tab, which leaves the keyboard on the tabs.
  useLayoutEffect(
    () => radios.current?.querySelector<HTMLElement>(":checked")?.focus(),
    [desk.view.value],
  );
  return (
    <div class="ask" hidden={!shown}>
      <h2 id="ask">What do you want to know?</h2>
      <div ref={radios} class="questions" role="radiogroup" aria-labelledby="ask">
        {questions.map((each) => (
          <label key={each.name} class="card">
            <input
              type="radio"
              name="question"
              checked={each === chosen}
              onChange={() => (desk.question.value = each.name)}
            />
            <strong>{each.question}</strong>
            <span class="hint">
              <b>{each.name}.</b> {each.answer}
            </span>
          </label>
        ))}
      </div>
      {error && (
        <Messages
          desk={desk}
          text={error}
          version={version}
          failure="The game cannot be played as it stands."
        />
      )}
      {today.value && listing.value && (
        <Form
          key={chosen.name}
          question={chosen}
          subject={{ ...today.value, desk, agents: listing.value.agents }}
        />
      )}
    </div>
  );
}
