/** What is happening now: a choice, a wait, the outcome or an error. */
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Messages } from "../results/Messages";
import { Choice } from "./choosing";
import { Options } from "./Options";
import type { Session, Told } from "./session";
import { capital, seatName } from "./words";

interface Props {
  session: Session;
  told: Told;
}

export function Fault({
  session,
  title,
  text,
}: {
  session: Session;
  title: string;
  text: string;
}): JSX.Element {
  const { workbench, request } = session;

  return <Messages desk={{ workbench }} text={text} version={request.version} failure={title} />;
}

function Outcome({ told: { opening, step } }: Props): JSX.Element {
  return (
    <>
      <p class="play-prompt" role="status">
        {capital(step.ending?.words ?? "")}
      </p>
      {opening.score_label !== null && (
        <table class="play-scores">
          <caption>{opening.score_label}</caption>
          <tbody>
            {step.ending?.seats.map(({ won, score }, at) => (
              <tr key={at} class={won ? "play-won" : ""}>
                <th scope="row">{capital(seatName(opening, at + 1))}</th>
                <td>{score}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

export function Status({ session, told }: Props): JSX.Element {
  const { opening, step, log } = told;
  const { options, choose } = useContext(Choice);
  const { watched } = session.request;
  const failure = session.failure.value;
  const mover = capital(seatName(opening, step.mover));

  if (failure !== undefined)
    return <Fault session={session} title="The game cannot go on." text={failure} />;
  if (step.error !== null && (!watched || !step.scene || step.moves === log.length))
    return <Fault session={session} title="The game ran into an error." text={step.error} />;
  return (
    <>
      {step.error !== null && (
        <p class="notice bad">
          This game ends in an error.{" "}
          <button class="quiet" onClick={() => session.show({ moves: log.length })}>
            Go to it
          </button>
        </p>
      )}
      <h3 aria-live="polite">
        {step.ending
          ? "The end"
          : choose
            ? "Your move"
            : `${mover} ${watched ? "to move" : "is thinking"}`}
        {!step.ending && <span class="hint"> Turn {step.turn}</span>}
      </h3>
      {step.ending && <Outcome session={session} told={told} />}
      {step.scene?.prompt && <p class="play-prompt">{step.scene.prompt.trim()}</p>}
      {options.length > 0 && <Options markedAs={watched ? "chosen" : "hint"} />}
    </>
  );
}
