/** The game's rules in its author's words, and its cards as they are in this game. */
import type { JSX } from "preact";
import { Dialog } from "../shell/Dialog";
import type { Opening } from "./step";

export function RuleBook({
  opening,
  onClose,
}: {
  opening: Opening;
  onClose: () => void;
}): JSX.Element {
  const { title, rule_book, deck } = opening;
  const columns = [...new Set(deck.flatMap((row) => Object.keys(row)))];

  return (
    <Dialog title={title} dismiss="Close" onClose={onClose}>
      <div class="play-book" tabIndex={0}>
        <p>{rule_book ?? "A comment at the top of the game’s rules would be shown here."}</p>
        {deck.length > 0 && (
          <table>
            <thead>
              <tr>
                {columns.map((column) => (
                  <th key={column}>{column}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {deck.map((row, at) => (
                <tr key={at}>
                  {columns.map((column) => (
                    <td key={column}>{`${row[column] ?? ""}`}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </Dialog>
  );
}
